"""The hollyhock command."""

import sys

from ._core import command


def main() -> int:
    """Run the command, and give its exit status."""
    return command(["hollyhock", *sys.argv[1:]], [sys.executable, "-P", "-m", "hollyhock"])


if __name__ == "__main__":
    sys.exit(main())
