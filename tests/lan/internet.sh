# The switch plays the internet. Host K becomes a home router at 11.0.0.K, with the player `pcK`
# behind it. miniupnpd refuses the ranges kept for documentation; no packet leaves the namespaces.

# home_router K
home_router() {
  make_host "pc$1"
  ip -n "h$1" address flush dev lan0
  ip -n "h$1" address add "11.0.0.$1/24" dev lan0
  ip -n "h$1" link add home up type veth peer name lan0 netns "pc$1"
  # Every home has the same private addresses, as in life.
  ip -n "h$1" address add 192.168.1.1/24 dev home
  ip -n "pc$1" address add 192.168.1.2/24 dev lan0
  ip -n "pc$1" link set lan0 up
  ip -n "pc$1" route add default via 192.168.1.1
  eventually sh -c "ip -n pc$1 link show lan0 | grep 'state UP'"
  on "h$1" sh -c 'echo 1 >/proc/sys/net/ipv4/ip_forward'
  # A port chosen at random for each flow: two such routers never find a way to each other.
  on "h$1" nft -f - <<'END'
table inet router {
  chain upnp {}
  chain upnp_in {}
  chain upnp_out {}
  chain input {
    type filter hook input priority 0
    iifname lan0 meta l4proto { udp, tcp } drop
    iifname home meta l4proto { udp, tcp } th dport != 5353 counter
  }
  chain forward {
    type filter hook forward priority 0; policy drop
    jump upnp
    iifname home accept
    ct state established,related accept
    ct status dnat accept
  }
  chain prerouting { type nat hook prerouting priority -100; jump upnp_in; }
  chain postrouting { type nat hook postrouting priority 100; jump upnp_out; oifname lan0 masquerade random; }
}
END
}

# serve_ports K NATPMP UPNP: each switch is yes or no.
serve_ports() {
  cat >"/run/upnp$1.conf" <<END
ext_ifname=lan0
listening_ip=home
enable_natpmp=$2
enable_upnp=$3
secure_mode=yes
uuid=00000000-0000-0000-0000-000000000001
upnp_table_name=router
upnp_nat_table_name=router
upnp_forward_chain=upnp
upnp_nat_chain=upnp_in
upnp_nat_postrouting_chain=upnp_out
allow 1024-65535 192.168.1.0/24 1024-65535
deny 0-65535 0.0.0.0/0 0-65535
END
  daemon on "h$1" miniupnpd -d -f "/run/upnp$1.conf" -P "/run/upnp$1.pid"
  eventually sh -c "nsenter --net=/run/netns/h$1 ss -Huln | grep -E ':(5351|1900) '"
}
