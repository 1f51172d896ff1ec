//go:build !js

package sqldb

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
)

const (
	// The driver applies these to each connection that it opens.
	sqliteSettings = "&_journal_mode=WAL&_synchronous=FULL&_foreign_keys=1"
	// The writer takes its lock at once, as it could not wait for it later, and
	// overwrites what it deletes. On macOS a commit is durable only with fullfsync.
	// A log of 128 MB lets a checkpoint copy a busy page once for many changes.
	sqliteWriterSettings = "&_txlock=immediate&_pragma=secure_delete(1)&_pragma=fullfsync(1)&_pragma=cache_size(-16384)&_pragma=wal_autocheckpoint(32768)"
)

func openSQLite(ctx context.Context, path string) (*DB, error) {
	path, err := filepath.Abs(path) // or ":memory:" would be a new database for each connection
	if err != nil {
		return nil, err
	}
	name := "file:" + url.PathEscape(filepath.ToSlash(path)) + "?_busy_timeout=10000"
	isNew := true
	switch err = createPrivate(path); {
	case errors.Is(err, fs.ErrExist):
		isNew, err = checkOurs(ctx, path, name)
	case errors.Is(err, fs.ErrNotExist):
		err = fmt.Errorf("there is no folder %s", filepath.Dir(path))
	}
	if err != nil {
		return nil, err
	}
	name += sqliteSettings
	return &DB{
		readers: pool(sql.OpenDB(sqliteConnector(name)), 4),
		writer:  pool(sql.OpenDB(sqliteConnector(name+sqliteWriterSettings)), 1),
		dialect: goose.DialectSQLite3,
		// A write of several rows would first copy each page, in case it had to be undone alone.
		expander: &expander{readRows: 16, writeRows: 1},
		origin:   origin{name: path, isNew: isNew},
	}, nil
}

// checkOurs looks at a file before any setting or migration can change it.
func checkOurs(ctx context.Context, path, name string) (empty bool, err error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return false, fmt.Errorf("%s is a folder: name a file in it", path)
	}
	db := sql.OpenDB(sqliteConnector(name))
	defer db.Close()
	var ours bool
	err = db.QueryRowContext(ctx, `SELECT count(*) = 0, count(*) FILTER (WHERE name = 'tombstones') > 0
		FROM sqlite_schema WHERE tbl_name NOT IN ('sqlite_sequence', $1)`, goose.DefaultTablename).Scan(&empty, &ours)
	switch {
	case err != nil:
		return false, fmt.Errorf("%s: %w", path, err)
	case !empty && !ours:
		return false, fmt.Errorf("%s is another program's database", path)
	}
	return empty, nil
}

// A sqliteConnector makes connections that compile each query once, as pgx's do.
type sqliteConnector string

func (sqliteConnector) Driver() driver.Driver { return &sqlite.Driver{} }

func (name sqliteConnector) Connect(context.Context) (driver.Conn, error) {
	conn, err := name.Driver().Open(string(name))
	if err != nil {
		return nil, err
	}
	return &cachingConn{conn.(sqliteConn), map[string]sqliteStatement{}}, nil
}

type sqliteConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.SessionResetter
	driver.Validator
}

type sqliteStatement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

// A cachingConn keeps every statement, so a query must not be run again while
// its rows are open. It does not interrupt a statement, since watching a context
// costs more than most of them do.
type cachingConn struct {
	sqliteConn
	statements map[string]sqliteStatement
}

func (c *cachingConn) statement(query string) (sqliteStatement, error) {
	if _, known := c.statements[query]; !known {
		statement, err := c.Prepare(query)
		if err != nil {
			return nil, err
		}
		c.statements[query] = statement.(sqliteStatement)
	}
	return c.statements[query], nil
}

func (c *cachingConn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	statement, err := c.statement(query)
	if err != nil {
		return nil, err
	}
	return statement.ExecContext(context.WithoutCancel(ctx), args)
}

func (c *cachingConn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	statement, err := c.statement(query)
	if err != nil {
		return nil, err
	}
	return statement.QueryContext(context.WithoutCancel(ctx), args)
}

func (c *cachingConn) Close() error {
	var err error
	for _, statement := range c.statements {
		err = errors.Join(err, statement.Close())
	}
	return errors.Join(err, c.sqliteConn.Close())
}
