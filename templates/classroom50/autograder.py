"""Runs gradekit's public checks on the student's checkout, which is the working directory."""

import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent

node, npm = shutil.which("node"), shutil.which("npm")
if not (node and npm):
    sys.exit('Not graded: Node.js is missing. Give the assignment the runtime {"node": "22"}.')

# In this folder, so that nothing of the student's has a say in what is installed.
if subprocess.call([npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"], cwd=HERE) != 0:
    sys.exit("Not graded: the grader's packages could not be installed.")

sys.exit(subprocess.call([node, str(HERE / "gradekit" / "classroom50.js")]))
