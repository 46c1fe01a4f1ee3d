import sys

import pytest

from rushlight.device.tools.doctor.checks.board import check_lgpio
from rushlight.device.tools.doctor.facts.findings import Verdict
from rushlight.device.tools.doctor.facts.machine import Machine
from rushlight.hardware.host import RealHost

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the Pi's code runs only on Linux")

LEAVES_A_PIPE = "import os\nos.mkfifo(os.environ['LG_WD'] + '/.lgd-nfy0')\ngpiochip_open = print\n"


@pytest.mark.parametrize(
    ("source", "words", "command"),
    [
        (LEAVES_A_PIPE, "It starts", ""),
        ("", "empty placeholder", "pip uninstall --yes lgpio"),
        ("raise ModuleNotFoundError(\"No module named 'lgpio'\")", "cannot find", "install python3-lgpio"),
        ("import _lgpio_gone", "cannot start: ModuleNotFoundError", "--reinstall python3-lgpio"),
        ("open('/no/such/.lgd-nfy0')", "cannot start: FileNotFoundError", "--reinstall"),
        ("import os; os._exit(139)", "cannot start: status 139", "--reinstall"),
    ],
)
def test_lgpio_is_really_imported_and_leaves_nothing_behind(tmp_path, monkeypatch, source, words, command):
    (tmp_path / "lgpio.py").write_text(source)
    monkeypatch.chdir(tmp_path)
    for variable in ("PYTHONPATH", "LG_WD"):
        monkeypatch.setenv(variable, str(tmp_path))
    (finding,) = check_lgpio(Machine(RealHost(), None, None, tmp_path))
    assert finding.verdict is (Verdict.FAILURE if command else Verdict.OK)
    assert words in finding.text
    assert command in "\n".join(finding.commands)
    assert [path.name for path in tmp_path.iterdir()] == ["lgpio.py"]
