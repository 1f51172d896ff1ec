package view

import (
	"reflect"
	"regexp"
	"strings"
	"sync"
)

// A List is bound to a <list>. As a condition it holds when it has rows.
//
// A Row is a struct of Values, in which a view names the field FoundBy found-by.
// Since the type has the names, a view can be checked against an empty list.
type List[Row any] []Row

// ListOf makes a list with a row for each item.
func ListOf[Item, Row any](items []Item, row func(Item) Row) List[Row] {
	rows := make(List[Row], len(items))
	for i, item := range items {
		rows[i] = row(item)
	}
	return rows
}

func (List[Row]) kind() string { return "a list" }

// A list is a List of any rows.
type list struct{ rows reflect.Value }

func asList(value Value) (list, bool) {
	rows := reflect.ValueOf(value)
	return list{rows}, rows.Kind() == reflect.Slice
}

func (l list) len() int        { return l.rows.Len() }
func (l list) row(i int) Model { return modelOf(l.rows.Index(i)) }
func (l list) blankRow() Model { return modelOf(reflect.Zero(l.rows.Type().Elem())) }

func modelOf(row reflect.Value) Model {
	names := namesOf(row.Type())
	model := make(Model, len(names))
	for i, name := range names {
		model[name] = row.Field(i).Interface().(Value)
	}
	return model
}

var (
	innerCapital = regexp.MustCompile(`\B[A-Z]`)
	namesByType  sync.Map
)

func namesOf(row reflect.Type) []string {
	if names, ok := namesByType.Load(row); ok {
		return names.([]string)
	}
	names := make([]string, row.NumField())
	for i := range names {
		names[i] = strings.ToLower(innerCapital.ReplaceAllString(row.Field(i).Name, "-$0"))
	}
	namesByType.Store(row, names)
	return names
}
