"""Take the README's picture of the table, in a real window: python -m tools.screenshots"""

import subprocess
import tempfile
import time
from pathlib import Path

from tests.desktop.desk import running, send, x_server

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "images" / "table.png"
NIGHT = ("play", "--players", "Ari,Bo,Cam,June,Kit,Noor", "--stack", "200", "--blinds", "1/2")
FIRST_HAND = "7 Enter Enter - - - - 1 3 1 5 5 Enter Enter 4 Enter Enter"
SECOND_HAND = "6 Enter Enter - - Enter * Enter Enter Enter 1 0 2 3"

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, x_server("1600x900") as screen:
        screen["DEALER_ASSISTANT_HOME"] = home
        with running(screen, *NIGHT):
            send(screen, f"{FIRST_HAND} {SECOND_HAND}")
            time.sleep(1)
            subprocess.run(["import", "-window", "root", PICTURE], env=screen, check=True)
