/** Tables of rectangle pairs, as people save them from a spreadsheet. */
@NullMarked
package hitboxlab.files.table;

import org.jspecify.annotations.NullMarked;
