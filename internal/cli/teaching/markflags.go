package teaching

import (
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/mattn/go-shellwords"

	"futoshiki/internal/cli/console/answer"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// Programs are the flags of mark that run students' programs.
type Programs struct {
	Command command          `name:"run" placeholder:"COMMAND" help:"Run this in a copy of each student's folder. {board} is the board's line, and {file} a file that holds it."`
	To      answer.To        `placeholder:"FORMAT" help:"The format of {file} and of standard input; the default is line."`
	Timeout *timeLimits      `placeholder:"D" help:"The limit for one board, such as 2s; the default is 10s. In 5=1s,7=5m, each holds up to its size."`
	Memory  *int             `placeholder:"MB" min:"1" max:"1000000" help:"The limit on a program's memory; the default is 1024."`
	Calls   *solver.Strategy `placeholder:"S" help:"Also hold the count that a program prints, as in \"calls: 92\", to this strategy or recipe."`
	Jobs    int              `placeholder:"N" min:"0" max:"1024" help:"Run this many programs at once. The default, and the most, is one for each core."`
}

// command is split as a shell would split it, but none ever sees it.
type command struct{ words []string }

func (c *command) UnmarshalText(text []byte) (err error) {
	parser := shellwords.NewParser()
	c.words, err = parser.Parse(string(text))
	switch {
	case err != nil || len(c.words) == 0:
		return errors.New("the command is empty, or has an open quote or a bare bracket")
	case parser.Position >= 0:
		return errors.New("no shell runs the command, so it cannot have | & ; < or >: put those in a script")
	case !strings.ContainsAny(c.words[0], `/\`): // a path may lead into the student's folder
		_, err = exec.LookPath(c.words[0])
	}
	return err
}

// timeLimits has the limit that was named for each size, if any.
type timeLimits [puzzle.MaxSize + 1]time.Duration

func (l *timeLimits) UnmarshalText(text []byte) error {
	for item := range strings.SplitSeq(strings.ReplaceAll(string(text), " ", ""), ",") {
		upTo, duration, bySize := strings.Cut(item, "=")
		if !bySize {
			upTo, duration = strconv.Itoa(puzzle.MaxSize), item
		}
		size, _ := strconv.Atoi(upTo)
		limit, _ := time.ParseDuration(duration)
		if size < 1 || size > puzzle.MaxSize || limit <= 0 || l[size] != 0 {
			return fmt.Errorf("%q is neither a time such as 2s, nor one for each size such as 5=1s,7=5m", text)
		}
		l[size] = limit
	}
	return nil
}

// of gives a board that is larger than all the sizes named the limit of the largest.
func (l *timeLimits) of(size int) time.Duration {
	limit := 10 * time.Second
	for upTo := 1; l != nil && upTo < len(l); upTo++ {
		limit = cmp.Or(l[upTo], limit)
		if l[upTo] != 0 && upTo >= size {
			break
		}
	}
	return limit
}
