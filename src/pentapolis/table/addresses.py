"""The names by which this machine can be reached. Nothing here opens a connection."""

import socket
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from pathlib import Path

EVERYWHERE = ("0.0.0.0", "::")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "bridge")
_CONTAINER_MARKS = ("/.dockerenv", "/run/.containerenv")
_CONTAINER_NETWORKS = ("172.16.0.0/12", "10.88.0.0/15", "10.0.2.0/24")
"""Docker's and Podman's own, which only the computer that runs them can reach."""


def as_ip(host: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address


@lru_cache(maxsize=256)  # every request asks several times
def is_loopback(host: str) -> bool:
    address = as_ip(host)
    return address.is_loopback if address else host == "localhost"


def in_container() -> bool:
    return any(Path(mark).exists() for mark in _CONTAINER_MARKS)


def lan_addresses(listening_on: str) -> list[str]:
    """Where other devices can reach a server, the likeliest first."""
    if listening_on not in EVERYWHERE:
        return [] if is_loopback(listening_on) else [listening_on]
    import psutil  # slow, and only needed here

    status = psutil.net_if_stats()
    found = [
        (name.lower().startswith(_VIRTUAL), not ip.is_private, str(ip))
        for name, addresses in psutil.net_if_addrs().items()
        if name not in status or status[name].isup
        for address in addresses
        if address.family == socket.AF_INET
        and not ((ip := ip_address(address.address)).is_loopback or ip.is_link_local)
    ]
    inner = [ip_network(network) for network in _CONTAINER_NETWORKS] if in_container() else []
    return [at for _, _, at in sorted(found) if not any(ip_address(at) in net for net in inner)]


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
