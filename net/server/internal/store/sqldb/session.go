package sqldb

import (
	"context"
	"database/sql"
	"fmt"
)

type querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// A Session runs the queries of one operation, under its context. Parameters
// are written $1, $2 and so on.
type Session struct {
	ctx      context.Context
	querier  querier
	expander *expander
	// pipeline is the connection of a transaction on PostgreSQL, or else nil.
	pipeline *sql.Conn
	wrote    bool
}

// Wrote reports whether any statement was run to change the database.
func (s *Session) Wrote() bool { return s.wrote }

// Exec runs a statement that changes the database.
func (s *Session) Exec(query string, args ...any) error {
	s.wrote = true
	_, err := s.querier.ExecContext(s.ctx, query, args...)
	return err
}

// Row runs a query for one row.
func (s *Session) Row(query string, args ...any) *sql.Row {
	return s.querier.QueryRowContext(s.ctx, query, args...)
}

// LockRow is [Session.Row] for a write, which then keeps any other from that row until it ends.
func (s *Session) LockRow(query string) *sql.Row {
	if s.pipeline != nil { // on SQLite, a write has the whole file
		query += " FOR UPDATE"
	}
	return s.Row(query)
}

// Scan reads each row of a query into fields and calls next, until that returns false.
func (s *Session) Scan(fields []any, next func() bool, query string, args ...any) error {
	rows, err := s.querier.QueryContext(s.ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(fields...); err != nil || !next() {
			return err
		}
	}
	return rows.Err()
}

// Int returns a field for a column that is read often. Given a plain *int, database/sql goes by way of text.
func Int(field *int) sql.Scanner { return (*integer)(field) }

type integer int

// Scan implements [sql.Scanner].
func (i *integer) Scan(column any) error {
	n, ok := column.(int64)
	if !ok {
		return fmt.Errorf("a %T is not an integer", column)
	}
	*i = integer(n)
	return nil
}

// All returns the rows of a query. The fields function says where in a T the columns go.
func All[T any](s *Session, fields func(*T) []any, query string, args ...any) ([]T, error) {
	var all []T
	var row T
	err := s.Scan(fields(&row), func() bool { all = append(all, row); return true }, query, args...)
	return all, err
}

// Column returns the rows of a query that has one column.
func Column[T any](s *Session, query string, args ...any) ([]T, error) {
	return All(s, func(value *T) []any { return []any{value} }, query, args...)
}
