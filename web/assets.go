package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

// asset is one embedded file, compressed once for a whole class.
type asset struct {
	plain, gzipped []byte
	tag            string
}

// serveAssets serves the files by the request's path, which has no leading slash.
func serveAssets(files fs.FS) http.HandlerFunc {
	assets := map[string]func() asset{}
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			assets[name] = sync.OnceValue(func() asset { return loadAsset(files, name) })
		}
		return err
	})
	return func(w http.ResponseWriter, r *http.Request) {
		load, ok := assets[r.URL.Path]
		if !ok {
			http.NotFound(w, r)
			return
		}
		file, header := load(), w.Header()
		body, tag := file.plain, file.tag
		if len(file.gzipped) < len(body) && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			body, tag = file.gzipped, tag+"-gzip"
			header.Set("Content-Encoding", "gzip")
		}
		header.Set("Content-Type", ContentType(r.URL.Path))
		header.Set("Vary", "Accept-Encoding")
		header.Set("ETag", `"`+tag+`"`)
		header.Set("Cache-Control", "no-cache") // names stay the same across releases
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
	}
}

func loadAsset(files fs.FS, name string) asset {
	plain, _ := fs.ReadFile(files, name) // it is embedded, and was just listed
	var gzipped bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&gzipped, gzip.BestCompression)
	_, _ = writer.Write(plain)
	_ = writer.Close()
	return asset{plain, gzipped.Bytes(), fmt.Sprintf("%.12x", sha256.Sum256(plain))}
}

// ContentType is the media type of a file's name.
func ContentType(name string) string {
	if path.Ext(name) == ".woff2" {
		return "font/woff2" // not in Go's own table
	}
	return mime.TypeByExtension(path.Ext(name))
}
