"""The real host's own calls, as far as a PC can answer them."""

import errno
import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from rushlight.device.tools.doctor.facts.accounts import Accounts
from rushlight.hardware.host import RealHost, holder_of
from support.tools import require

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the Pi's code runs only on Linux")
KERNELS_ANSWER = r"""
#include <linux/gpio.h>
#include <stdio.h>
int main(void) {
    struct gpio_v2_line_info line = {
        .name = "GPIO8", .consumer = "spi0 CS0", .offset = 8, .flags = GPIO_V2_LINE_FLAG_USED};
    unsigned request = GPIO_V2_GET_LINEINFO_IOCTL;
    fwrite(&request, sizeof request, 1, stdout);
    fwrite(&line, sizeof line, 1, stdout);
}
"""


def test_line_info_is_asked_and_read_as_the_kernels_header_lays_it_out(tmp_path, monkeypatch):
    require("gcc")
    program, chip = tmp_path / "answer", tmp_path / "gpiochip0"
    subprocess.run(["gcc", "-x", "c", "-o", program, "-"], input=KERNELS_ANSWER.encode(), check=True)
    output = subprocess.run([program], capture_output=True, check=True).stdout
    request, line = int.from_bytes(output[:4], sys.byteorder), output[4:]

    def ioctl(device, asked, argument):
        assert (asked, argument) == (request, bytes(64) + line[64:68] + bytes(len(line) - 68))
        return line

    chip.touch()
    monkeypatch.setattr("fcntl.ioctl", ioctl)
    assert holder_of(RealHost(), str(chip), 8) == "spi0 CS0"


def test_a_knock_is_a_write_with_no_data(monkeypatch):
    from smbus2 import smbus2

    calls = []

    def ioctl(bus, request, argument):
        calls.append((request, argument))
        if request == smbus2.I2C_SMBUS:
            raise OSError(errno.EIO, "nobody there")

    monkeypatch.setattr(smbus2.SMBus, "open", lambda bus, port: calls.append(port))
    monkeypatch.setattr(smbus2, "ioctl", ioctl)
    with pytest.raises(OSError, match="nobody there"):
        RealHost().knock(1, 0x3D)
    transfer = calls[-1][1]
    assert (calls[0], calls[-2]) == (1, (smbus2.I2C_SLAVE, 0x3D))
    assert (transfer.read_write, transfer.size) == (smbus2.I2C_SMBUS_WRITE, smbus2.I2C_SMBUS_QUICK)


def test_files_and_accounts(tmp_path):
    host, file, link = RealHost(), tmp_path / "ttyS0", tmp_path / "serial0"
    file.write_bytes(b"0123456789")
    file.chmod(0o640)
    link.symlink_to("ttyS0")
    assert (host.read(str(link), 4), host.read(str(link))) == (b"0123", b"0123456789")
    assert Path(host.resolve(str(link))) == file.resolve()
    assert host.names_in(str(tmp_path)) == ["serial0", "ttyS0"]
    node = host.stat(str(link))
    assert (node.mode, node.uid) == (stat.S_IFREG | 0o640, os.geteuid())
    assert host.disk(str(tmp_path)).free_bytes > 0
    assert not host.disk(str(tmp_path)).read_only
    assert Accounts(host).at_login("root").uid == 0
