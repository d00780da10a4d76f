/**
 * This package models what game libraries add to a language: their rectangles, their hit tests and their ways of moving
 * things.
 */
@NullMarked
package hitboxlab.check.library;

import org.jspecify.annotations.NullMarked;
