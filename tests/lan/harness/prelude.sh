# Functions for the scripts that build and break a test network.
PATH=$PATH:/usr/sbin:/sbin

# on HOST [COMMAND...]: with no command, runs standard input as a script.
on() {
  on_host=$1; shift
  [ $# -gt 0 ] || set -- sh -e
  nsenter --net="/run/netns/$on_host" "$@"
}

# eventually COMMAND...
eventually() {
  for _ in $(seq 600); do "$@" >/dev/null 2>&1 && return; sleep 0.05; done
  echo "never succeeded: $*" >&2
  return 1
}

# daemon COMMAND...: it must not hold the script's output open.
daemon() { (exec </dev/null >>/run/daemons.log 2>&1; "$@") & }

# The switch has no address, so it sends nothing of its own.
make_switch() {
  echo 1 >/proc/sys/net/ipv6/conf/default/disable_ipv6
  ip link add switch up type bridge mcast_snooping 0
  nft 'add table bridge switch; add chain bridge switch faults { type filter hook forward priority 0; }'
}

# make_host NAME: its IPv6 addresses are usable at once.
make_host() {
  ip netns add "$1"
  on "$1" sh -ec 'echo 0 >/proc/sys/net/ipv6/conf/default/accept_dad; ip link set lo up'
}

# cable HOST INTERFACE PORT [DELAY_MS]: plugs a host into the switch.
cable() {
  if [ "${4:-0}" = 0 ]; then
    ip link add "$3" type veth peer name "$2" netns "$1"
  else
    # Not every kernel has netem, so the frames go through a program.
    for end in "$3" "$3x"; do
      vde_switch --daemon --hub --sock "/run/$end" --tap "$end"
      eventually test -S "/run/$end/ctl"
    done
    wirefilter --daemon --delay "$4" --vde-plug "/run/$3:/run/$3x" </dev/null >/dev/null 2>&1
    ip link set "$3x" netns "$1" name "$2"
  fi
  ip link set "$3" master switch up
  ip -n "$1" link set "$2" up
  eventually on "$1" sh -c "ip -6 address show dev $2 scope link -tentative | grep inet6"
}

# On a host: a firewall as desktops have it, which lets in replies and mDNS alone.
firewall() {
  nft 'add table inet wall
       add chain inet wall input { type filter hook input priority 0; }
       add rule inet wall input iifname lo accept
       add rule inet wall input ct state established,related accept
       add rule inet wall input udp dport 5353 accept
       add rule inet wall input meta l4proto { udp, tcp } counter drop'
}

# On a host: Windows' firewall once its question has been cancelled. Only replies get in.
closed_firewall() {
  firewall
  nft 'insert rule inet wall input iifname != lo udp dport 5353 drop'
}

# On a host: an interface that is up and leads nowhere. dead_end NAME ADDRESS
dead_end() {
  ip link add "$1" type veth peer name "veth-$1"
  echo 1 >"/proc/sys/net/ipv6/conf/veth-$1/disable_ipv6"
  ip address add "$2" dev "$1"
  ip link set "$1" up
  ip link set "veth-$1" up
}
