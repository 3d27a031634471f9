// Package say is the close-ups' part of the wording catalog. It has a file for
// each package under viz/closeup.
package say
