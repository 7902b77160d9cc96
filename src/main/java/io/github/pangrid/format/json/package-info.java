/** pangrid's own JSON form, which {@code schemas/puzzle-1.schema.json} describes. */
package io.github.pangrid.format.json;
