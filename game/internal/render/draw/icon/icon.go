// Package icon names the game's icons, which are Material Design's.
package icon

import (
	"image"
	"image/draw"

	"golang.org/x/exp/shiny/iconvg"
	"golang.org/x/exp/shiny/materialdesign/icons"
)

// Icon is a square picture in one colour. The zero Icon is none.
type Icon struct{ vector *[]byte }

// None reports whether there is no picture.
func (i Icon) None() bool { return i.vector == nil }

// Mask paints the icon at that many pixels a side.
func (i Icon) Mask(side int) *image.Alpha {
	mask := image.NewAlpha(image.Rect(0, 0, side, side))
	var painter iconvg.Rasterizer
	painter.SetDstImage(mask, mask.Rect, draw.Src)
	_ = iconvg.Decode(&painter, *i.vector, nil) // the vectors are compiled in
	return mask
}

// Icons for getting about.
var (
	Back       = Icon{&icons.NavigationArrowBack}
	Forward    = Icon{&icons.NavigationArrowForward}
	Up         = Icon{&icons.NavigationArrowUpward}
	Down       = Icon{&icons.NavigationArrowDownward}
	Previous   = Icon{&icons.NavigationChevronLeft}
	Next       = Icon{&icons.NavigationChevronRight}
	First      = Icon{&icons.AVSkipPrevious}
	Last       = Icon{&icons.AVSkipNext}
	Open       = Icon{&icons.NavigationExpandMore}
	Fold       = Icon{&icons.NavigationExpandLess}
	DropDown   = Icon{&icons.NavigationArrowDropDown}
	Close      = Icon{&icons.NavigationClose}
	Menu       = Icon{&icons.NavigationMoreVert}
	FullScreen = Icon{&icons.NavigationFullscreen}
)

// Icons for places.
var (
	Home       = Icon{&icons.ActionHome}
	Help       = Icon{&icons.ActionHelpOutline}
	Settings   = Icon{&icons.ActionSettings}
	Statistics = Icon{&icons.EditorInsertChart}
	Learn      = Icon{&icons.SocialSchool}
	Lab        = Icon{&icons.HardwareDeviceHub}
	Editor     = Icon{&icons.ActionNoteAdd}
	Calendar   = Icon{&icons.ActionDateRange}
	Folder     = Icon{&icons.FileFolderOpen}
)

// Icons for actions.
var (
	Play     = Icon{&icons.AVPlayArrow}
	Pause    = Icon{&icons.AVPause}
	Watch    = Icon{&icons.AVPlayCircleOutline}
	Hint     = Icon{&icons.ActionLightbulbOutline}
	Digit    = Icon{&icons.ImageLooksOne}
	Pencil   = Icon{&icons.EditorModeEdit}
	Palette  = Icon{&icons.ImagePalette}
	Undo     = Icon{&icons.ContentUndo}
	Redo     = Icon{&icons.ContentRedo}
	Erase    = Icon{&icons.ContentBackspace}
	Marks    = Icon{&icons.NavigationApps}
	Check    = Icon{&icons.ActionDoneAll}
	Restart  = Icon{&icons.NavigationRefresh}
	Rewind   = Icon{&icons.ActionHistory}
	Flag     = Icon{&icons.ContentFlag}
	Touch    = Icon{&icons.ActionTouchApp}
	Copy     = Icon{&icons.ContentContentCopy}
	Paste    = Icon{&icons.ContentContentPaste}
	Link     = Icon{&icons.ContentLink}
	Share    = Icon{&icons.SocialShare}
	Print    = Icon{&icons.ActionPrint}
	Delete   = Icon{&icons.ActionDelete}
	Download = Icon{&icons.FileFileDownload}
	Upload   = Icon{&icons.FileFileUpload}
	Camera   = Icon{&icons.ImagePhotoCamera}
	Corners  = Icon{&icons.ImageCropFree}
	Plus     = Icon{&icons.ContentAdd}
	Minus    = Icon{&icons.ContentRemove}
)

// Icons for states.
var (
	Tick    = Icon{&icons.NavigationCheck}
	Done    = Icon{&icons.ActionCheckCircle}
	Info    = Icon{&icons.ActionInfoOutline}
	Warning = Icon{&icons.AlertErrorOutline}
	Wait    = Icon{&icons.ActionHourglassEmpty}
	Flame   = Icon{&icons.SocialWhatsHot}
)

// Plain shapes, which tell things apart without colour.
var (
	Disc     = Icon{&icons.AVFiberManualRecord}
	Square   = Icon{&icons.ImageCropSquare}
	Star     = Icon{&icons.ToggleStar}
	Heart    = Icon{&icons.ActionFavorite}
	Bolt     = Icon{&icons.ImageFlashOn}
	Triangle = Icon{&icons.MapsNavigation}
)
