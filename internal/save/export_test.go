package save

// The errors that this platform gives for a full and a read-only disk.
const (
	ErrDiskFull = errDiskFull
	ErrReadOnly = errReadOnly
)

// History returns the history that an outbox belongs to.
func (o *Outbox) History() *History { return o.history }
