//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"shufflescope/engine/workspace"
	"shufflescope/web/client"
	"shufflescope/web/lesson"
	"shufflescope/web/protocol"
	"shufflescope/web/room"
)

// edit is the textbook graph with a record and an RDD's name of its own, so that no cached run or layout fits.
func edit(number int) protocol.Request {
	program := regexp.MustCompile(`\bb\b( =|\.)`).ReplaceAllString(string(must(os.ReadFile("engine/reference/cases/rdd/classic-three-stages.py"))), fmt.Sprintf("b%d$1", number))
	return client.Run(strings.Replace(program, `("a", 1)`, fmt.Sprintf(`("a", %d)`, number), 1))
}

// assetsOf lists what a browser fetches for a page: its script, its styles, and all their fonts.
func (s server) assetsOf(page string) (paths []string) {
	for _, link := range regexp.MustCompile(`"(?:\./)?(static/[^"]+)"`).FindAllSubmatch(s.get(page), -1) {
		if paths = append(paths, string(link[1])); strings.HasSuffix(string(link[1]), ".css") {
			for _, font := range regexp.MustCompile(`[\w-]+\.woff2`).FindAll(s.get(string(link[1])), -1) {
				paths = append(paths, "static/"+string(font))
			}
		}
	}
	return append(paths, page)
}

func measureFirstPage(s server) {
	size, assets := 0, s.assetsOf("")
	for _, path := range assets {
		size += s.download(path)
	}
	report(size < 400<<10, "under 400 KB", "the first page is %d KB in %d files", size>>10, len(assets))
}

func measureEdits(s server) {
	page := s.open()
	defer page.Close()
	took := inTurn(100, func(i int) { answered(page, edit(i)) })
	report(took.percentile(95) < 100*time.Millisecond, "p95 under 100 ms", "an edit's whole story arrives: %v", took)
}

func measureLesson(s server) {
	const name = "?lesson=three-stages"
	var opened lesson.Lesson
	must(0, json.Unmarshal(s.get("lesson.json"+name), &opened))
	run := protocol.Request{Slot: "main", Service: "run", Workspace: opened.Workspace, Params: must(json.Marshal(map[string]any{"lesson": opened}))}
	// The composer's two requests run no program.
	composer := []protocol.Request{
		{Slot: "catalog", Service: "catalog", Workspace: workspace.Workspace{Runtime: workspace.Core}},
		{Slot: "outline", Service: "edit", Workspace: opened.Workspace},
	}
	assets, before := s.assetsOf(name), s.health().Runs
	took := together(300, func(int) {
		for _, path := range assets {
			s.download(path)
		}
		page := s.open()
		defer page.Close()
		answered(page, run)
		for _, request := range composer {
			if refusal := must(page.Ask(request)).Refusal; refusal != nil {
				panic(refusal)
			}
		}
	})
	runs := s.health().Runs - before - len(composer)
	report(took.percentile(100) < 2*time.Second && runs == 1, "all within 2 s, in one run", "300 students open a lesson: %v; runs: %d", took, runs)
}

func measureRoom(s server) {
	const followers, presses = 1000, 100
	join := func(hello room.Hello) (*websocket.Conn, room.RoomStatus) {
		socket := must(client.Dial(s.url+"room/socket", nil))
		var first struct{ Data room.RoomStatus }
		must(0, socket.WriteJSON(hello))
		must(0, socket.ReadJSON(&first))
		return socket, first.Data
	}
	presenter, status := join(room.Hello{Secret: "the secret of this measurement"})
	defer presenter.Close()

	heard := make(chan time.Duration, followers)
	for i := range followers {
		follower, _ := join(room.Hello{Code: status.Code, Voter: fmt.Sprint(i)})
		defer follower.Close()
		go func() {
			for message := (room.Message{}); follower.ReadJSON(&message) == nil; {
				var pressed time.Time
				if message.Topic == room.View && json.Unmarshal(message.Data, &pressed) == nil {
					heard <- time.Since(pressed)
				}
			}
		}()
	}
	var took times
	for range presses {
		time.Sleep(50 * time.Millisecond)
		must(0, presenter.WriteJSON(room.Message{Topic: room.View, Data: must(json.Marshal(time.Now()))}))
		for range followers {
			took = append(took, <-heard)
		}
	}
	report(took.percentile(95) < 100*time.Millisecond, "p95 under 100 ms", "a step reaches 1,000 followers: %v", took)
}

func measureClass(s server) {
	pages := make([]*client.Page, 100)
	for i := range pages {
		pages[i] = s.open()
		defer pages[i].Close()
	}
	var told atomic.Int32
	var mu sync.Mutex
	var silence time.Duration
	start := time.Now()
	took := together(len(pages), func(i int) {
		if len(answered(pages[i], edit(i)).Waits) > 0 {
			told.Add(1)
			return
		}
		mu.Lock()
		defer mu.Unlock()
		silence = max(silence, time.Since(start))
	})
	report(took.percentile(100) < 5*time.Second, "all within 5 s", "100 different edits at once: %v", took)
	report(silence < time.Second, "told while they wait", "%d were told their place, and the others had their answer within %v", told.Load(), silence.Round(time.Millisecond))
}
