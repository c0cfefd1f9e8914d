#!/usr/bin/env bash
# Runs a command beside a one-machine Slurm cluster. The cluster has a network and a process table of its own,
# so it can meet no other cluster, and nothing of it outlives the command.
set -euo pipefail
PATH="$PATH:/usr/sbin"

if [ "$$" != 1 ]; then
  if [ "$(id -u)" != 0 ] || ! hash slurmctld slurmd sbatch munged ip; then
    echo "Run this as root, after: apt-get install slurmctld slurmd slurm-client munge iproute2" >&2
    exit 1
  fi
  exec unshare --net --uts --pid --fork --kill-child --mount-proc bash "$0" "$@"
fi

state=$(mktemp -d)
trap 'rm -rf "$state"' EXIT
chmod 755 "$state"
hostname localhost
ip link set lo up
# The resolver gives no IPv4 address at all while the only one is 127.0.0.1.
ip address add 127.0.0.2/8 dev lo

export SLURM_CONF="$state/slurm.conf"
echo "CgroupPlugin=cgroup/v1" >"$state/cgroup.conf"
cat >"$SLURM_CONF" <<CONF
ClusterName=test
SlurmctldHost=localhost
SlurmUser=root
AuthInfo=socket=$state/munge.socket
StateSaveLocation=$state/controller
SlurmdSpoolDir=$state/node
SlurmctldPidFile=$state/slurmctld.pid
SlurmdPidFile=$state/slurmd.pid
SlurmctldLogFile=$state/slurmctld.log
SlurmdLogFile=$state/slurmd.log
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
NodeName=localhost CPUs=2 RealMemory=4000
PartitionName=main Nodes=localhost Default=YES State=UP
CONF

mungekey --create --keyfile "$state/munge.key"
munged --force --key-file "$state/munge.key" --socket "$state/munge.socket" --pid-file "$state/munge.pid" \
  --log-file "$state/munge.log" --seed-file "$state/munge.seed"
slurmctld
slurmd
if ! timeout 60 bash -c 'until [ "$(sinfo --noheader --format %t)" = idle ]; do sleep 0.5; done'; then
  tail "$state"/*.log >&2
  exit 1
fi

FRAMELEARN_TEST_CLUSTER=1 "$@"
