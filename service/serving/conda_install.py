"""A program that installs one conda-forge package, with no conda and no root: PACKAGE PREFIX."""

import asyncio
import sys

import rattler


async def install(package: str, prefix: str) -> None:
    machine = rattler.VirtualPackage.detect()
    records = await rattler.solve(["conda-forge"], [package], virtual_packages=machine)
    await rattler.install(records, prefix, show_progress=False)


if __name__ == "__main__":
    asyncio.run(install(*sys.argv[1:]))
