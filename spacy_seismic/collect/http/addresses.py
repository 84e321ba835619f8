"""Keeps what a feed says away from private addresses."""

import ipaddress
import socket

PRIVATE = "refused: it leads to a private address on another host"
_NAT64 = ipaddress.ip_network("64:ff9b::/96")
_IPV4_COMPATIBLE = ipaddress.ip_network("::/96")


def is_public(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv6Address):
        if ip.is_site_local:
            return False
        # These forms carry an IPv4 address, which is where the packets end up.
        if ip in _NAT64 or ip in _IPV4_COMPATIBLE:
            ip = ipaddress.IPv4Address(ip.packed[-4:])
        else:
            ip = ip.ipv4_mapped or ip.sixtofour or ip
    return ip.is_global and not ip.is_multicast


def resolve(host: str, port: int) -> list[str]:
    return [str(found[4][0]) for found in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)]


def public_addresses(host: str, port: int) -> list[str]:
    """Connect to these, and not to the name, which might give another answer the next time."""
    found = resolve(host, port)
    if not all(map(is_public, found)):
        raise PermissionError(PRIVATE)
    return found
