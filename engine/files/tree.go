package files

import (
	"path"
	"strings"
)

// directoryOf has no answer for a root, or for a name that leads out of the working directory.
func directoryOf(key string) (directory string, ok bool) {
	directory = path.Dir(key)
	return directory, directory != key && !(directory == "." && strings.HasPrefix(key+"/", "../"))
}

// enter lists a name in its directory, and that in its own.
func (s *System) enter(key string) {
	directory, ok := directoryOf(key)
	if !ok {
		return
	}
	if s.entries[directory] == nil {
		s.entries[directory] = map[string]bool{}
		s.enter(directory)
	}
	s.entries[directory][path.Base(key)] = true
}

// strike undoes enter. A directory that was never made goes with its last entry.
func (s *System) strike(key string) {
	directory, ok := directoryOf(key)
	if !ok {
		return
	}
	if delete(s.entries[directory], path.Base(key)); len(s.entries[directory]) > 0 {
		return
	}
	delete(s.entries, directory)
	if _, isFile := s.stored[directory]; !isFile && !s.made[directory] {
		s.strike(directory)
	}
}

// empty forgets a name, and all that lies under it.
func (s *System) empty(key string) {
	for entry := range s.entries[key] {
		s.empty(path.Join(key, entry))
	}
	s.used -= len(s.stored[key])
	delete(s.entries, key)
	delete(s.stored, key)
	delete(s.written, key)
	delete(s.made, key)
}

func (s *System) isRemoved(key string) bool {
	directory, ok := directoryOf(key)
	return s.removed[key] || ok && s.isRemoved(directory)
}
