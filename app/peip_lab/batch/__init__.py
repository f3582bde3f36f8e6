"""Many matches at once. Each is a pure function of its series, seed and seat."""
