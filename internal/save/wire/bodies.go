package wire

//go:generate go tool msgp -io=false -tests=false

// Whatever a list holds is a tuple. That keeps files small, and means that no
// element can be decoded from much less than the memory it takes.
//
//msgp:tuple Scene Record Log Event Mark
//msgp:limit arrays:65536 maps:64 marshal:true

// Settings is the body of the settings file.
type Settings struct {
	Device          string  `msg:"device"`
	Theme           string  `msg:"theme"`
	HighContrast    bool    `msg:"highContrast"`
	LargeText       bool    `msg:"largeText"`
	ReducedMotion   bool    `msg:"reducedMotion"`
	Relaxed         bool    `msg:"relaxed"`
	Haptics         bool    `msg:"haptics"`
	MusicVolume     float64 `msg:"musicVolume"`
	EffectsVolume   float64 `msg:"effectsVolume"`
	Taught          bool    `msg:"taught"`
	HintConfirmed   bool    `msg:"hintConfirmed"`
	Server          string  `msg:"server"`
	HideClue        bool    `msg:"hideClue,omitempty"`
	HideMeanings    bool    `msg:"hideMeanings,omitempty"`
	Reminder        bool    `msg:"reminder,omitempty"`
	ReminderHour    int     `msg:"reminderHour,omitempty"`
	ReminderOffered bool    `msg:"reminderOffered,omitempty"`
	Suggestions     string  `msg:"suggestions,omitempty"`
	Door            string  `msg:"door,omitempty"`
	Souvenirs       string  `msg:"souvenirs,omitempty"`
	Name            string  `msg:"name,omitempty"`
	Ghosts          string  `msg:"ghosts,omitempty"`
	HideGhosts      bool    `msg:"hideGhosts,omitempty"`
}

// Session is the body of the session file.
type Session struct {
	Puzzle    string  `msg:"puzzle"`
	Practice  bool    `msg:"practice"`
	Open      Profile `msg:"open"`
	Scenes    []Scene `msg:"scenes"`
	Doors     []Scene `msg:"doors,omitempty"`
	Room      string  `msg:"room,omitempty"`
	KnownDeal []Log   `msg:"knownDeal,omitempty"`
}

// A Scene keeps its state as bytes, so that no state can spoil the file around it.
type Scene struct {
	Name  string
	State []byte `msg:"state,limit=8388608"` // only MaxFileSize limits it
}

// Profile is the body of a history file.
type Profile struct {
	Records  []Record `msg:"records"` // in order of Puzzle
	JamScore int      `msg:"jamScore"`
	JamLog   *Log     `msg:"jamLog"`
}

// A Record is the history of one puzzle.
type Record struct {
	Puzzle        string
	Ranked        []Log
	Practice      []Log
	Attempt       int
	PracticeStars int
}

// A Log is one device's play of one puzzle.
type Log struct {
	Puzzle      string
	Letters     string
	Key         uint8
	Seed        uint64
	Rules       int
	Dictionary  int
	Began       int32 // days since 1970-01-01
	Practice    bool
	Device      string
	ClockMillis int64
	Events      []Event
}

// An Event is one move.
type Event struct {
	Kind     uint8
	AtMillis int64
	Word     string
	Input    uint8
}

// Identity is the body of the identity file.
type Identity struct {
	Secret []byte `msg:"secret"`
}

// Outbox is the body of the file that heads one server's outbox.
type Outbox struct {
	Server   string `msg:"server"`
	Rejoins  int    `msg:"rejoins"`
	Deleted  bool   `msg:"deleted"`
	Revision int64  `msg:"revision"`
	// Welcome is the protocol's JSON, so that an account can gain a field without a new format.
	Welcome []byte `msg:"welcome,limit=8388608"`
}

// Marks is the body of every other file of an outbox.
type Marks struct {
	Marks []Mark `msg:"marks"` // in order of Puzzle
}

// A Mark is what a server has said of one record.
type Mark struct {
	Puzzle string
	Held   uint64
	Judged uint64
	Cause  string
	Reason string
}
