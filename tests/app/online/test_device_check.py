import pytest

from peip_app.online.device_check import DeviceLimits
from peip_app.online.inbound import Device
from support.served import design
from support.studies import NAME, designed


@pytest.mark.parametrize(("bound", "said"), [("exclude: {window_width: 900}", [True]), ("", [])])
def test_a_phones_many_pixels_do_not_meet_a_bound_on_the_width(bound, said):
    limits = DeviceLimits(designed(design(more=bound)).study(NAME))
    phone = Device(frame_rate=60, width=1170, mouse=False, too_small=True)
    assert ["too small" in each for each in limits._shortfalls(phone, 0)] == said
