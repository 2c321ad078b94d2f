package shell

import (
	"strconv"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
	"futoshiki/levels"
	"futoshiki/solver/hint"
)

// The actions here have the same name, icon and key on every screen.

// BackAction closes the top screen.
func (s *Shell) BackAction() widget.Action { return widget.BackAction(s.Back) }

// HelpAction opens the help.
func (s *Shell) HelpAction() widget.Action {
	return widget.Action{Name: phrase.New("Help"), Icon: icon.Help, Keys: widget.Keys("f1"), Do: s.To(HelpSheet)}
}

// SettingsAction opens the settings.
func (s *Shell) SettingsAction() widget.Action {
	return widget.Action{Name: phrase.New("Settings"), Icon: icon.Settings, Keys: widget.Keys("f2"), Do: s.To(Settings)}
}

// StatisticsAction opens the statistics.
func (s *Shell) StatisticsAction() widget.Action {
	return widget.Action{Name: phrase.New("Statistics"), Icon: icon.Statistics, Keys: widget.Keys("a"), Do: s.To(Statistics)}
}

// SavesAction lists the saved games.
func (s *Shell) SavesAction() widget.Action {
	return widget.Action{Name: phrase.New("Saved games"), Icon: icon.Folder, Keys: widget.Keys("g"), Do: s.To(Saves)}
}

// LearnAction opens the lessons.
func (s *Shell) LearnAction() widget.Action {
	return widget.Action{Name: phrase.New("Learn"), Icon: icon.Learn, Keys: widget.Keys("l"), Do: s.To(Course)}
}

// PasteAction opens the puzzle on the clipboard.
func (s *Shell) PasteAction() widget.Action {
	return widget.Action{Name: phrase.New("Paste a puzzle"), Icon: icon.Paste, Keys: widget.Keys("ctrl+v"), Do: s.Paste}
}

// OpenFileAction asks for a file of puzzles.
func (s *Shell) OpenFileAction() widget.Action {
	return widget.Action{Name: phrase.New("Open a file"), Icon: icon.Upload, Do: func() { s.Host.ChooseFile(input.FilesDropped) }}
}

// GuideAction opens the newcomer's guided puzzle.
func (s *Shell) GuideAction() widget.Action {
	return widget.Action{Name: phrase.New("Try a guided 4×4"), Keys: widget.Keys("w"), Do: s.To(Guide)}
}

// LevelActions has an action for each level, from the easiest, that calls choose with spec at that level.
func LevelActions(spec levels.Spec, choose func(levels.Spec)) []widget.Action {
	var actions []widget.Action
	for _, level := range hint.Levels() {
		key, chosen := widget.Keys("t", "e", "h", "x")[level], spec
		chosen.Level = level
		actions = append(actions, widget.Action{Name: phrase.Plain(words.Level(level.String())), ID: level.String(), Keys: widget.Keys(key), Do: func() { choose(chosen) }})
	}
	return actions
}

// SizeActions is LevelActions for the sizes of spec's kind. With brief, a size is named by its number alone.
func SizeActions(spec levels.Spec, brief bool, choose func(levels.Spec)) (actions []widget.Action) {
	for _, size := range Sizes(spec.Kind) {
		chosen := spec
		chosen.Size = size
		action := widget.Action{Name: phrase.Plain(words.Size(size)), Keys: widget.Keys(input.DigitKey(size)), On: chosen == spec, Do: func() { choose(chosen) }}
		if brief {
			action.Name = phrase.Plain(strconv.Itoa(size))
		}
		actions = append(actions, action)
	}
	return actions
}

// LevelHue returns the colour that a level has on every screen.
func LevelHue(theme *draw.Theme, level hint.Level) draw.Hue {
	return theme.Hues[[...]int{draw.Teal, draw.Green, draw.Amber, draw.Violet}[level]]
}
