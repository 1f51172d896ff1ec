package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/tinylib/msgp/msgp"

	"wooords/dictionary"
	"wooords/game"
	"wooords/game/profile"
	"wooords/internal/rules/stats"
	"wooords/internal/save"
	"wooords/puzzles"
)

func printSave(c *call) error {
	operands, err := c.parse(1, 1)
	if err != nil {
		return err
	}
	contents, err := save.Inspect(save.Dir(operands[0]))
	if err != nil {
		return fmt.Errorf("%s: %w", operands[0], err)
	}
	out := json.NewEncoder(c.stdout)
	out.SetIndent("", "  ")
	return out.Encode(newSaveJSON(contents))
}

type saveJSON struct {
	Settings settingsJSON          `json:"settings"`
	Session  sessionJSON           `json:"session"`
	History  profileJSON           `json:"history"`
	Outboxes map[string]outboxJSON `json:"outboxes,omitempty"`
	Damaged  []string              `json:"damaged,omitempty"`
}

func newSaveJSON(contents save.Contents) saveJSON {
	return saveJSON{
		Settings: settingsJSON(contents.Settings),
		Session:  newSessionJSON(contents.Session),
		History:  newHistoryJSON(contents.History),
		Outboxes: newOutboxesJSON(contents),
		Damaged:  contents.Damaged,
	}
}

type settingsJSON struct {
	Device          string  `json:"device"`
	Theme           string  `json:"theme"`
	HighContrast    bool    `json:"highContrast"`
	LargeText       bool    `json:"largeText"`
	ReducedMotion   bool    `json:"reducedMotion"`
	Relaxed         bool    `json:"relaxed"`
	Haptics         bool    `json:"haptics"`
	MusicVolume     float64 `json:"musicVolume"`
	EffectsVolume   float64 `json:"effectsVolume"`
	Taught          bool    `json:"taught"`
	HintConfirmed   bool    `json:"hintConfirmed"`
	Server          string  `json:"server"`
	HideClue        bool    `json:"hideClue"`
	HideMeanings    bool    `json:"hideMeanings"`
	Reminder        bool    `json:"reminder"`
	ReminderHour    int     `json:"reminderHour"`
	ReminderOffered bool    `json:"reminderOffered"`
	Suggestions     string  `json:"suggestions"`
	Door            string  `json:"door"`
	Souvenirs       string  `json:"souvenirs"`
	Name            string  `json:"name,omitempty"`
	Ghosts          string  `json:"ghosts,omitempty"`
	HideGhosts      bool    `json:"hideGhosts,omitempty"`
}

type sessionJSON struct {
	Puzzle   puzzles.ID  `json:"puzzle"`
	Practice bool        `json:"practice"`
	Open     profileJSON `json:"open"`
	Scenes   []sceneJSON `json:"scenes"`
	Doors    []sceneJSON `json:"doors,omitempty"`
	// Room is left out unless it is JSON, as the game too would drop it.
	Room      json.RawMessage `json:"room,omitempty"`
	KnownDeal []logJSON       `json:"knownDeal,omitempty"`
}

func newSessionJSON(s save.Session) sessionJSON {
	out := sessionJSON{
		Puzzle: s.Puzzle, Practice: s.Practice, Open: newProfileJSON(s.Open),
		Scenes: newScenesJSON(s.Scenes), Doors: newScenesJSON(s.Doors), KnownDeal: newRunJSON(s.KnownDeal),
	}
	if json.Valid(s.Room) {
		out.Room = s.Room
	}
	return out
}

func newScenesJSON(scenes []save.Scene) []sceneJSON {
	printed := make([]sceneJSON, len(scenes))
	for i, scene := range scenes {
		printed[i] = newSceneJSON(scene)
	}
	return printed
}

type sceneJSON struct {
	Name  string          `json:"name"`
	State json.RawMessage `json:"state"`
	// Raw holds a state that JSON cannot express, such as one with a NaN.
	Raw []byte `json:"raw,omitempty"`
}

// secretScenes hold a code that opens the account.
var secretScenes = []string{"link-code", "recovery-code", "join", "confirm-join"}

func newSceneJSON(scene save.Scene) sceneJSON {
	if slices.Contains(secretScenes, scene.Name) {
		return sceneJSON{Name: scene.Name}
	}
	var state bytes.Buffer
	if _, err := msgp.UnmarshalAsJSON(&state, scene.State); err != nil || !json.Valid(state.Bytes()) {
		return sceneJSON{Name: scene.Name, Raw: scene.State}
	}
	return sceneJSON{Name: scene.Name, State: state.Bytes()}
}

type profileJSON struct {
	Records map[puzzles.ID]recordJSON `json:"records"`
	BestJam *jamJSON                  `json:"bestJam,omitempty"`
	// BestJams has a history's best game under each version of the rules.
	BestJams map[int]*jamJSON `json:"bestJams,omitempty"`
}

type recordJSON struct {
	Ranked        []logJSON `json:"ranked"`
	Practice      []logJSON `json:"practice"`
	Attempt       int       `json:"attempt"`
	PracticeStars int       `json:"practiceStars"`
}

type jamJSON struct {
	Score int     `json:"score"`
	Log   logJSON `json:"log"`
}

func newProfileJSON(p profile.Profile) profileJSON {
	out := profileJSON{Records: make(map[puzzles.ID]recordJSON, len(p.Records))}
	for id, record := range p.Records {
		out.Records[id] = recordJSON{newRunJSON(record.Ranked), newRunJSON(record.Practice), record.Attempt, record.PracticeStars}
	}
	if p.BestJam.Played() {
		out.BestJam = &jamJSON{p.BestJam.Score, newLogJSON(p.BestJam.Log)}
	}
	return out
}

// newHistoryJSON gives as BestJam the best game under the earliest rules that were played.
func newHistoryJSON(history profile.Profile) profileJSON {
	out := newProfileJSON(history)
	out.BestJams = map[int]*jamJSON{}
	if out.BestJam != nil {
		out.BestJams[max(1, out.BestJam.Log.Rules)] = out.BestJam
	}
	summary := profile.Summarise(history, heldDictionary())
	for rules := 1; rules <= game.RulesVersion; rules++ {
		if id, score := stats.BestGame(summary, rules); id != "" && out.BestJams[rules] == nil {
			logs := history.Records[id].Ranked
			log := logs[slices.IndexFunc(logs, func(log game.Log) bool {
				result, _ := game.Replay(game.Run{log}, heldDictionary())
				return result.Score == score
			})]
			log.Puzzle = puzzles.JamID
			out.BestJams[rules] = &jamJSON{score, newLogJSON(log)}
		}
		out.BestJam = cmp.Or(out.BestJam, out.BestJams[rules])
	}
	return out
}

type logJSON struct {
	Puzzle  puzzles.ID      `json:"puzzle"`
	Letters dictionary.Word `json:"letters,omitzero"`
	Key     string          `json:"key,omitzero"`
	// Seed is a string because many readers of JSON round a large number.
	Seed       uint64       `json:"seed,omitzero,string"`
	Rules      int          `json:"rules"`
	Dictionary int          `json:"dictionary"`
	Began      puzzles.Date `json:"began"`
	Practice   bool         `json:"practice"`
	Device     string       `json:"device"`
	ClockMs    int64        `json:"clockMs"`
	Events     []eventJSON  `json:"events"`
}

type eventJSON struct {
	Kind  string          `json:"kind"`
	AtMs  int64           `json:"atMs"`
	Word  dictionary.Word `json:"word,omitzero"`
	Input string          `json:"input,omitzero"`
}

func newRunJSON(run game.Run) []logJSON {
	logs := make([]logJSON, len(run))
	for i, log := range run {
		logs[i] = newLogJSON(log)
	}
	return logs
}

func newLogJSON(log game.Log) logJSON {
	out := logJSON{
		Puzzle:     log.Puzzle,
		Letters:    log.Letters,
		Seed:       log.Seed,
		Rules:      log.Rules,
		Dictionary: log.Dictionary,
		Began:      log.Began,
		Practice:   log.Practice,
		Device:     log.Device,
		ClockMs:    log.Clock.Milliseconds(),
		Events:     make([]eventJSON, len(log.Events)),
	}
	if log.Key != 0 {
		out.Key = string(rune(log.Key))
	}
	for i, event := range log.Events {
		out.Events[i] = eventJSON{Kind: event.Kind.String(), AtMs: event.At.Milliseconds(), Word: event.Word}
		if event.Input != 0 {
			out.Events[i].Input = event.Input.String()
		}
	}
	return out
}
