package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"shufflescope/scenarios"
	"shufflescope/web/homework"
	"shufflescope/web/lesson"
)

func TestGradeMarksAClassAndTrustsNoFile(t *testing.T) {
	const solution = "print(sc.textFile('data/n.txt').map(int).sum())\n"
	course, handed := t.TempDir(), t.TempDir()
	write(course, "total/program.py", "print(sum(sc.textFile('data/n.txt').map(int).repartition(2).collect()))\n")
	write(course, "total/solution.py", solution)
	write(course, "total/data/n.txt", "1\n2\n")
	write(course, "total/held-back/n.txt", "5\n6\n")
	write(course, "total/lesson.md", "---\nformat: 1\ntitle: Total\nquestion: Can you add without a shuffle?\n---\nAdd.\n\n## goal output == original.output\nThe same sum.\n\n## goal shuffled == 0\nNo shuffle.\n")
	shufflescope(t, "lessons", "check", course).want(0, "Nothing is broken")

	hand := func(file, name, id, program string) {
		write(handed, file, string(must(json.Marshal(homework.Submission{Version: 1, Name: name, Lesson: id, Program: program}))))
	}
	for n := range 300 {
		hand(fmt.Sprintf("class/%d.json", n), fmt.Sprint("Student ", n), "total", fmt.Sprint(solution, "# ", n%10))
	}
	hand("a.json", "=1+1", "total", "print(3)")
	hand("b.json", "Endless", "total", "while True: pass")
	hand("c.json", "Broken", "total", "print(")
	hand("d.json", "Lost", "no-such", solution)
	hand("f.json", "张伟", "word-count", solution)
	hand("e.json", "student  7", "total", solution)
	write(handed, "photo.png", "\x89PNG")
	write(handed, ".DS_Store", "")

	graded := shufflescope(t, "lessons", "grade", handed, "--lessons", course, "--max-time", "3s").want(0,
		"name,total goal 1,total goal 2,total,files,remarks\n",
		"Student 299,1,1,2,class/299.json,\n",
		"'=1+1,0,1,1,a.json,a goal is met only on the data that the student saw\n",
		"Endless,0,0,0,b.json,", "time limit",
		"Broken,0,0,0,c.json,", "SyntaxError",
		"Lost,,,0,d.json,", "there is no challenge",
		"\ufeffname,", "张伟,,,0,f.json,", "is not a challenge",
		"student 7,1,1,2,e.json,class/7.json has the same name",
		",,,0,photo.png,",
	)
	if rows := strings.Count(graded.stdout, "\n"); rows != 1+300+7 {
		t.Errorf("there are %d rows", rows)
	}
	alone := shufflescope(t, "lessons", "grade", filepath.Join(handed, "e.json"), "--lessons", course)
	if !strings.HasPrefix(alone.stdout, "name,") || !strings.HasSuffix(alone.stdout, "remarks\nstudent 7,1,1,2,e.json,\n") {
		t.Errorf("one file gives %q", alone.stdout)
	}
}

func TestGradeMarksAChallengesQuestions(t *testing.T) {
	course, handed := t.TempDir(), t.TempDir()
	write(course, "ask/program.py", "sc.parallelize([1], 2).count()\n")
	write(course, "ask/lesson.md", "---\ntitle: Ask\nquestion: Fewer?\n---\n## goal tasks == 1\nOne task.\n## predict job/0\nAt first?\n- [ ] One\n- [x] Two\n")
	for name, answers := range map[string]map[int]int{"Right": {7: 1}, "Wrong": {7: 0}, "Silent": {5: 1}} {
		write(handed, name, string(must(json.Marshal(homework.Submission{Version: 1, Name: name, Lesson: "ask", Program: "sc.parallelize([1], 1).count()", Answers: answers}))))
	}
	shufflescope(t, "lessons", "grade", handed, "--lessons", course).want(0, "ask goal 1,ask question 1,", "Right,1,1,2,", "Wrong,1,0,1,", "Silent,1,0,1,")
}

func TestAProgramThatDoesNothingEarnsNoMark(t *testing.T) {
	course, _ := lesson.Load(scenarios.Folders)
	handed := t.TempDir()
	for _, l := range course {
		if l.Challenge {
			write(handed, l.ID, string(must(json.Marshal(homework.Submission{Version: 1, Name: "Idle", Lesson: l.ID, Program: "print(1)"}))))
		}
	}
	graded := shufflescope(t, "lessons", "grade", handed).want(0, "Idle,0,0,")
	if strings.Contains(graded.stdout, ",1,") {
		t.Error(graded.stdout)
	}
}
