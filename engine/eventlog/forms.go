package eventlog

import (
	"archive/zip"
	"bufio"
	"bytes"
	"io"
	"os"
	"runtime"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/pierrec/lz4/v4"
	"golang.org/x/text/encoding/unicode"

	"shufflescope/engine/phrase"
)

// Open reads the log at a path: a file, a zip, or the folder of a rolling log.
// It refuses one that expands to more than maxBytes.
func Open(name string, maxBytes int64) (*Application, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err != nil || !info.IsDir() {
		return Read(file, maxBytes)
	}
	r := newReader(maxBytes)
	return r.finish(r.readFolder(os.DirFS(name), 0))
}

// Read reads a log from one stream, in any form but a folder.
func Read(stream io.Reader, maxBytes int64) (*Application, error) {
	r := newReader(maxBytes)
	return r.finish(r.readStream(stream, 0))
}

const (
	// maxWrappings allows a gzipped zip of zstd files.
	maxWrappings  = 3
	maxZstdWindow = 128 << 20
	tarMagicAt    = 257
)

// readStream goes by the first bytes, since logs get renamed.
func (r *reader) readStream(stream io.Reader, wrappings int) error {
	buffered := bufio.NewReaderSize(stream, 256<<10)
	head, _ := buffered.Peek(512)
	startsWith := func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) }
	switch {
	case wrappings > maxWrappings:
		return errNoLog
	case startsWith("\x28\xb5\x2f\xfd"):
		unpacked, _ := zstd.NewReader(buffered, zstd.WithDecoderMaxWindow(maxZstdWindow), zstd.WithDecoderConcurrency(1))
		defer unpacked.Close()
		return r.readStream(unpacked, wrappings+1)
	case startsWith("\x1f\x8b"):
		unpacked, err := gzip.NewReader(buffered)
		if err != nil {
			return errNoLog
		}
		return r.readStream(unpacked, wrappings+1)
	case startsWith(lz4Magic):
		return r.readStream(&blocks{stream: buffered, next: (*blocks).lz4Block}, wrappings+1)
	case startsWith("\x04\x22\x4d\x18"): // as the lz4 command writes
		return r.readStream(lz4.NewReader(buffered), wrappings+1)
	case startsWith(snappyMagic):
		return r.readStream(&blocks{stream: buffered, next: (*blocks).snappyBlock}, wrappings+1)
	case startsWith(lzfMagic + "\x00"), startsWith(lzfMagic + "\x01"):
		return r.readStream(&blocks{stream: buffered, next: (*blocks).lzfBlock}, wrappings+1)
	case startsWith("PK\x03\x04"):
		return r.readZip(buffered, wrappings+1)
	case startsWith("\xff\xfe"): // as PowerShell saves a command's output
		return r.readStream(unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Reader(buffered), wrappings+1)
	case bytes.HasPrefix(head[min(len(head), tarMagicAt):], []byte("ustar")):
		return phrase.Error("this is a tar archive: unpack it, and open the log or its folder")
	}
	return r.readLines(buffered)
}

// readZip goes through a temporary file, because a zip's index is at its end. A browser has only memory.
func (r *reader) readZip(stream io.Reader, wrappings int) error {
	stream = io.LimitReader(stream, r.maxBytes+1)
	if runtime.GOOS == "js" {
		whole, err := io.ReadAll(stream)
		if err != nil {
			return err
		}
		return r.readArchive(bytes.NewReader(whole), int64(len(whole)), wrappings)
	}
	spool, err := os.CreateTemp("", "shufflescope-*.zip")
	if err != nil {
		return err
	}
	if os.Remove(spool.Name()) != nil { // Windows cannot remove an open file
		defer os.Remove(spool.Name())
	}
	defer spool.Close()
	size, err := io.Copy(spool, stream)
	if err != nil {
		return err
	}
	return r.readArchive(spool, size, wrappings)
}

func (r *reader) readArchive(spool io.ReaderAt, size int64, wrappings int) error {
	if size > r.maxBytes {
		return r.tooLarge()
	}
	archive, err := zip.NewReader(spool, size)
	if err != nil {
		return phrase.Error("this zip is cut off or damaged: download it again")
	}
	for _, file := range archive.File {
		if file.UncompressedSize64 > uint64(r.maxBytes) {
			return r.tooLarge()
		}
	}
	return r.readFolder(archive, wrappings)
}
