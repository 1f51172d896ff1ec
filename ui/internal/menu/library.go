package menu

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"wooords/ui/internal/layered"
	"wooords/ui/internal/markup"
	"wooords/ui/internal/theme"
	"wooords/ui/internal/view"
)

const themeFile = "theme.xml"

// A Library is a theme and its views, less any in which a mistake was found.
type Library struct {
	theme    *theme.Theme
	views    map[string]compiled
	mistakes []error
}

// compiled returns a view, which the first call reads and compiles.
type compiled func() (*view.Document, error)

// ReadLibrary is [OpenLibrary], but compiles every view at once to find its mistakes. It is slow.
func ReadLibrary(folders ...fs.FS) Library {
	library := OpenLibrary(folders...)
	for _, name := range slices.Sorted(maps.Keys(library.views)) {
		if _, err := library.views[name](); err != nil {
			delete(library.views, name)
			library.mistakes = append(library.mistakes, err)
		}
	}
	return library
}

// OpenLibrary reads theme.xml, and leaves each of views/*.xml until it is needed, as most never are.
// A view in a later folder takes the place of one in an earlier, and a theme goes over it.
func OpenLibrary(folders ...fs.FS) Library {
	library := Library{views: map[string]compiled{}}
	for _, folder := range folders {
		next, err := readTheme(folder)
		switch {
		case errors.Is(err, fs.ErrNotExist) && library.theme != nil:
		case err != nil:
			return Library{mistakes: []error{err}}
		case library.theme == nil:
			library.theme = next
		default:
			library.theme = next.Over(library.theme)
		}
	}
	for name, file := range viewFiles(folders) {
		library.views[name] = sync.OnceValues(func() (*view.Document, error) {
			files := newFiles(folders...)
			root, err := files.parse(file)
			if err != nil {
				return nil, err
			}
			return view.Compile(root, library.theme, files.part)
		})
	}
	return library
}

func readTheme(folder fs.FS) (*theme.Theme, error) {
	root, err := newFiles(folder).parse(themeFile)
	if err != nil {
		return nil, err
	}
	return theme.Read(root)
}

// viewFiles returns the file of each view, by name.
func viewFiles(folders []fs.FS) map[string]string {
	views := map[string]string{}
	for _, folder := range folders {
		entries, _ := fs.ReadDir(folder, "views") // a folder may hold only a theme, or only sounds
		for _, entry := range entries {
			// Editors keep their own files beside ours, with names that start with a dot.
			if name, ok := strings.CutSuffix(markup.Name(entry.Name()), ".xml"); ok && !strings.HasPrefix(name, ".") {
				views[name] = path.Join("views", entry.Name())
			}
		}
	}
	return views
}

type files struct {
	folders layered.Folders
	parsed  map[string]*markup.Element
}

func newFiles(folders ...fs.FS) files { return files{folders, map[string]*markup.Element{}} }

func (f files) part(name string) (*markup.Element, error) {
	return f.parse("views/parts/" + name + ".xml")
}

func (f files) parse(name string) (*markup.Element, error) {
	if root, ok := f.parsed[name]; ok {
		return root, nil
	}
	source, err := f.read(name)
	if err != nil {
		return nil, err
	}
	root, err := markup.Parse(name, source)
	if err == nil {
		f.parsed[name] = root
	}
	return root, err
}

func (f files) read(name string) ([]byte, error) {
	file, err := f.folders.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, markup.MaxSize+1))
}
