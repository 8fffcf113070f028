// A scene's objects and properties.
#include <string.h>

#include "firmware/sdk/scene_state.h"

static const struct scene_object *after(const struct scene_object *previous) {
    const struct scene *scene = scene_state.scene;
    if (!scene || !scene->object_count)
        return NULL;
    const struct scene_object *next = previous ? previous + 1 : scene->objects;
    return next < scene->objects + scene->object_count ? next : NULL;
}

const struct scene_object *scene_next_object(int class_id, const struct scene_object *previous) {
    const struct scene_object *object = after(previous);
    while (object && object->class_id != class_id)
        object = after(object);
    return object;
}

const struct scene_object *scene_object_named(const char *name) {
    const struct scene_object *object = after(NULL);
    while (object && strcmp(object->name, name) != 0)
        object = after(object);
    return object;
}

const struct scene_object *scene_object_with_id(int id) {
    const struct scene_object *object = after(NULL);
    while (object && object->id != id)
        object = after(object);
    return object;
}

const struct scene_property *scene_layer_properties(int layer) {
    return scene_layer_numbered(layer)->properties;
}

static const struct scene_property *find(const struct scene_property *property, int name,
                                         bool text) {
    for (; property && property->name; property++)
        if (property->name == name && (property->type == SCENE_TEXT) == text)
            return property;
    return NULL;
}

int32_t scene_number(const struct scene_property *properties, int name, int32_t otherwise) {
    const struct scene_property *found = find(properties, name, false);
    if (!found)
        return otherwise;
    return found->type == SCENE_FIXED ? found->number >> 16 : found->number;
}

fixed scene_fixed(const struct scene_property *properties, int name, fixed otherwise) {
    const struct scene_property *found = find(properties, name, false);
    if (!found)
        return otherwise;
    return found->type == SCENE_FIXED ? found->number
                                      : fixed_from_int(clamp(found->number, INT16_MIN, INT16_MAX));
}

const char *scene_text(const struct scene_property *properties, int name, const char *otherwise) {
    const struct scene_property *found = find(properties, name, true);
    return found ? found->text : otherwise;
}
