#include "tools/art/drawing.h"

#include <string.h>

#include "tools/art/tiled.h"

static void read_picture(TiledReader *reader) {
    const Bitmap *image = tiled_read_png(reader, reader->file, 0);
    if (!image)
        return;
    DrawnLayer layer = {.name = "picture",
                        .class_name = "",
                        .image = image,
                        .visible = true,
                        .opacity = 1,
                        .parallax_x = 1,
                        .parallax_y = 1,
                        .tint = 0xffffffff};
    g_array_append_val(reader->storage->layers, layer);
    reader->drawing->width = image->width;
    reader->drawing->height = image->height;
    reader->drawing->cell_width = reader->drawing->cell_height = 8;
}

bool drawing_read(Drawing *drawing, const char *path) {
    TiledReader reader;
    tiled_reader_open(&reader, drawing, path);
    if (art_file_is(path, ".png"))
        read_picture(&reader);
    else
        tiled_read_map(&reader);
    tiled_reader_close(&reader);
    if (reader.failed) {
        drawing_free(drawing);
        return false;
    }
    const TiledStorage *storage = reader.storage;
    drawing->tiles = (void *)storage->tiles->data;
    drawing->tile_count = storage->tiles->len;
    drawing->layers = (void *)storage->layers->data;
    drawing->layer_count = storage->layers->len;
    drawing->objects = (void *)storage->objects->data;
    drawing->object_count = storage->objects->len;
    drawing->files = (char **)storage->files->pdata;
    drawing->file_count = storage->files->len;
    return true;
}

void drawing_free(Drawing *drawing) {
    if (drawing->storage)
        tiled_storage_free(drawing->storage);
    *drawing = (Drawing){0};
}

bool drawing_flag(const Properties *properties, const char *name, bool otherwise) {
    for (unsigned i = 0; i < properties->count; i++) {
        const Property *property = &properties->items[i];
        if (property->kind == PROPERTY_BOOL && strcmp(property->name, name) == 0)
            return property->number != 0;
    }
    return otherwise;
}
