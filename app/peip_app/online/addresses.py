"""The addresses at which this machine can be reached. No other machine is asked."""

import socket
from ipaddress import IPv4Address

import psutil

THIS_COMPUTER = "127.0.0.1"


def network_addresses() -> dict[str, str]:
    """Each with the name of its interface. Those of a private network come first."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = {
        IPv4Address(each.address): name
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
    }
    usable = [each for each in found if not (each.is_loopback or each.is_link_local)]
    # Homes use 192.168, whereas containers and VPNs mostly use the other private ranges.
    usable.sort(key=lambda each: (not each.is_private, not str(each).startswith("192.168.")))
    return {str(each): found[each] for each in usable}
