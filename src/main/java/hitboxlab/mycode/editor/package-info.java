/** The code editor knows a draft and its language, and nothing of what the code is for. */
@NullMarked
package hitboxlab.mycode.editor;

import org.jspecify.annotations.NullMarked;
