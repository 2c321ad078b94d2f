//go:build unix

package program

import (
	"os/exec"
	"slices"
	"syscall"

	"github.com/shirou/gopsutil/v4/process"
	"golang.org/x/sys/unix"
)

// tree is a program and all that it starts. Those share its session, unless they
// leave it: then they are known by their parent, or by the run's own environment.
type tree struct {
	leader int
	marker string
	// ours has the processes that are settled: false for those older than the program.
	ours map[int32]bool
}

func startTree(cmd *exec.Cmd) (*tree, error) {
	t := &tree{marker: cmd.Env[0], ours: map[int32]bool{}}
	older, _ := process.Pids() // without a list, the process group is still ended
	for _, pid := range older {
		t.ours[pid] = false
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	t.leader = cmd.Process.Pid
	return t, nil
}

// members forgets the processes that are gone, as their numbers may be used again.
func (t *tree) members() (members []*process.Process) {
	pids, _ := process.Pids()
	known := t.ours
	t.ours = make(map[int32]bool, len(pids))
	for _, pid := range pids {
		p := &process.Process{Pid: pid}
		isOurs, settled := known[pid]
		if !settled && !t.hasJoined(p, known) {
			continue
		}
		t.ours[pid] = isOurs || !settled
		if t.ours[pid] {
			members = append(members, p)
		}
	}
	return members
}

func (t *tree) hasJoined(p *process.Process, known map[int32]bool) bool {
	if session, err := unix.Getsid(int(p.Pid)); err == nil && session == t.leader {
		return true
	}
	parent, _ := p.Ppid()
	env, _ := p.Environ()
	return known[parent] || t.ours[parent] || slices.Contains(env, t.marker)
}

func (t *tree) usage() (processes int, memory uint64) {
	members := t.members()
	for _, p := range members {
		if info, err := p.MemoryInfo(); err == nil {
			memory += info.RSS
		}
	}
	return len(members), memory
}

// end stops every process before it kills any, so that none can fork or lose its parent meanwhile.
func (t *tree) end() {
	_ = unix.Kill(-t.leader, unix.SIGSTOP) // any of these may have ended already
	stopped := map[int32]bool{}
	for before := -1; len(stopped) > before; {
		before = len(stopped)
		for _, p := range t.members() {
			_ = unix.Kill(int(p.Pid), unix.SIGSTOP)
			stopped[p.Pid] = true
		}
	}
	_ = unix.Kill(-t.leader, unix.SIGKILL)
	for pid := range stopped {
		_ = unix.Kill(int(pid), unix.SIGKILL)
	}
}
