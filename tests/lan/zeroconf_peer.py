"""browse ADDRESS: prints each table. announce ADDRESS: plays a table of a later protocol version."""

import json
import sys

from zeroconf import ServiceBrowser, ServiceInfo, ServiceStateChange, Zeroconf

SERVICE = "_fairroll._udp.local."


def report(zeroconf, service_type, name, state_change):
    if state_change is ServiceStateChange.Removed:
        print(json.dumps({"event": "gone"}))
    elif info := zeroconf.get_service_info(service_type, name, timeout=20_000):
        text = {key.decode(): (value or b"").decode() for key, value in info.properties.items()}
        print(json.dumps({"event": "seen", "port": info.port, "addresses": info.parsed_addresses(), **text}))


mode, address = sys.argv[1:]
peer = Zeroconf(interfaces=[address])
if mode == "browse":
    ServiceBrowser(peer, SERVICE, handlers=[report])
else:
    text = {"v": "999", "name": "Future", "key": "ab" * 32}
    peer.register_service(
        ServiceInfo(SERVICE, "future." + SERVICE, port=9, properties=text, server="future.local.", parsed_addresses=[address])
    )
    print(json.dumps({"event": "announced"}))
sys.stdin.read()
