"""The names by which this machine can be reached. Nothing here opens a connection."""

import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

EVERYWHERE = ("0.0.0.0", "::")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "bridge")


def as_ip(host: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address


def is_loopback(host: str) -> bool:
    address = as_ip(host)
    return address.is_loopback if address else host == "localhost"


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
    return [address for _, _, address in sorted(found)]


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
