"""Connects to a host, keeping what a feed says away from private addresses."""

import ipaddress
import socket
import time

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


def connect(host: str, port: int, deadline: float, *, public_only: bool) -> socket.socket:
    """The name is resolved once, so the address that is checked is the one connected to."""
    addresses = resolve(host, port)
    if public_only:
        addresses = [address for address in addresses if is_public(address)]
    failure: OSError = PermissionError(PRIVATE)
    for tried, address in enumerate(addresses):
        share = (deadline - time.monotonic()) / (len(addresses) - tried)
        try:
            return socket.create_connection((address, port), max(share, 0.01))
        except OSError as error:
            failure = error
    raise failure
