// Reads Tiled's XML into the shape of its JSON, so that every other rule is written once.
#include <libxml/parser.h>
#include <string.h>

#include "sim/cli.h"
#include "tools/art/tiled.h"

enum { MAX_DEPTH = 256 };

typedef enum {
    IGNORED,  // unknown to us, with all that is in it
    LISTED,   // joins its parent's array `key`
    MEMBER,   // becomes its parent's `key`
    MERGED,   // gives its parent its attributes and children
    POINTS,   // its points become its parent's `key`
    GID,      // its gid joins its parent's array `key`
} Role;

typedef struct {
    const char *name, *parent;  // any parent, if NULL
    Role role;
    const char *key;
    const char *type;      // the "type" that JSON gives it
    const char *text_key;  // where the text inside it goes
} Rule;

// The first that matches counts.
static const Rule RULES[] = {
    {"tile", "tileset", LISTED, .key = "tiles"},
    {"tile", NULL, GID, .key = "data"},
    {"tileset", "template", MEMBER, .key = "tileset"},
    {"tileset", NULL, LISTED, .key = "tilesets"},
    {"object", "template", MEMBER, .key = "object"},
    {"object", NULL, LISTED, .key = "objects"},
    {"layer", NULL, LISTED, "layers", .type = "tilelayer"},
    {"objectgroup", NULL, LISTED, "layers", .type = "objectgroup"},
    {"imagelayer", NULL, LISTED, "layers", .type = "imagelayer"},
    {"group", NULL, LISTED, "layers", .type = "group"},
    {"data", "image", MERGED, .text_key = "imagedata"},
    {"data", NULL, MERGED, .text_key = "data"},
    {"chunk", NULL, LISTED, "chunks", .text_key = "data"},
    {"image", .role = MERGED},
    {"tileoffset", NULL, MEMBER, .key = "tileoffset"},
    {"animation", .role = MERGED},
    {"frame", NULL, LISTED, .key = "animation"},
    {"properties", .role = MERGED},
    {"property", NULL, LISTED, "properties", .text_key = "value"},
    {"item", NULL, LISTED, "value", .text_key = "value"},
    {"ellipse", NULL, MEMBER, .key = "ellipse"},
    {"capsule", NULL, MEMBER, .key = "capsule"},
    {"point", NULL, MEMBER, .key = "point"},
    {"polygon", NULL, POINTS, .key = "polygon"},
    {"polyline", NULL, POINTS, .key = "polyline"},
    {"text", NULL, MEMBER, "text", .text_key = "text"},
};
static const Rule UNKNOWN = {.role = IGNORED}, ROOT = {.role = MEMBER};

typedef struct {
    const char *name;
    const Rule *rule;
    json_t *node;  // a reference of its own
} Element;

typedef struct {
    const char *path;
    xmlParserCtxt *parser;
    bool failed;
    json_t *root;
    Element open[MAX_DEPTH];
    unsigned depth;
    GString *text;  // since the last tag
} Builder;

static void report(Builder *builder, int line, const char *why) {
    if (!builder->failed)
        complain("%s:%d: %.*s", builder->path, line, (int)strcspn(why, "\n"), why);
    builder->failed = true;
}

static void refuse(Builder *builder, const char *why) {
    report(builder, builder->parser->input->line, why);
    xmlStopParser(builder->parser);
}

static const Rule *rule_for(const char *name, const Element *parent) {
    for (size_t i = 0; i < G_N_ELEMENTS(RULES) && parent->rule->role != IGNORED; i++) {
        if (g_str_equal(name, RULES[i].name) &&
            (!RULES[i].parent || g_str_equal(parent->name, RULES[i].parent)))
            return &RULES[i];
    }
    return &UNKNOWN;
}

static const char *key_for(const char *element, const char *attribute) {
    if (!g_str_equal(element, "image"))
        return attribute;
    if (g_str_equal(attribute, "source"))
        return "image";
    return g_str_equal(attribute, "trans") ? "transparentcolor" : NULL;
}

// libxml2 gives five pointers for each: name, prefix, namespace, value and the value's end.
static void set_attributes(const Element *element, const xmlChar **attribute, int count) {
    for (; count > 0; count--, attribute += 5) {
        const char *key = key_for(element->name, (const char *)attribute[0]);
        if (!key || attribute[1])
            continue;
        // It leaves ampersands escaped, unless it is also allowed to expand entities.
        g_autofree char *escaped =
            g_strndup((const char *)attribute[3], attribute[4] - attribute[3]);
        g_auto(GStrv) parts = g_strsplit(escaped, "&#38;", 0);
        g_autofree char *value = g_strjoinv("&", parts);
        json_object_set_new(element->node, key, json_string(value));
    }
}

static void start_element(void *context, const xmlChar *name, G_GNUC_UNUSED const xmlChar *prefix,
                          G_GNUC_UNUSED const xmlChar *uri, G_GNUC_UNUSED int namespace_count,
                          G_GNUC_UNUSED const xmlChar **namespaces, int attribute_count,
                          int default_count, const xmlChar **attributes) {
    Builder *builder = context;
    if (builder->depth == MAX_DEPTH) {
        refuse(builder, "elements are nested past the limit of 256");
        return;
    }
    Element *element = &builder->open[builder->depth++];
    const Element *parent = builder->depth > 1 ? element - 1 : NULL;
    element->name = (const char *)name;
    element->rule = parent ? rule_for(element->name, parent) : &ROOT;
    element->node =
        parent && element->rule->role == MERGED ? json_incref(parent->node) : json_object();
    set_attributes(element, attributes, attribute_count - default_count);
    const char *type = parent ? element->rule->type : element->name;
    if (type)
        json_object_set_new(element->node, "type", json_string(type));
    g_string_truncate(builder->text, 0);
}

static json_t *array_in(json_t *node, const char *key) {
    if (!json_is_array(json_object_get(node, key)))
        json_object_set_new(node, key, json_array());
    return json_object_get(node, key);
}

static void add_points(json_t *points, const char *text) {
    g_auto(GStrv) pairs = g_strsplit(text ? text : "", " ", 0);
    for (char **pair = pairs; *pair; pair++) {
        g_auto(GStrv) numbers = g_strsplit(*pair, ",", 2);
        if (numbers[0])
            json_array_append_new(points, json_pack("{ssss}", "x", numbers[0], "y",
                                                    numbers[1] ? numbers[1] : "missing"));
    }
}

static void give_to_parent(json_t *parent, const Rule *rule, json_t *node) {
    if (rule->role == LISTED)
        json_array_append(array_in(parent, rule->key), node);
    else if (rule->role == MEMBER)
        json_object_set(parent, rule->key, node);
    else if (rule->role == POINTS)
        add_points(array_in(parent, rule->key), json_string_value(json_object_get(node, "points")));
    else if (rule->role == GID)
        json_array_append_new(array_in(parent, rule->key),
                              tiled_has(node, "gid") ? json_incref(json_object_get(node, "gid"))
                                                     : json_integer(0));
}

static void end_element(void *context, G_GNUC_UNUSED const xmlChar *name,
                        G_GNUC_UNUSED const xmlChar *prefix, G_GNUC_UNUSED const xmlChar *uri) {
    Builder *builder = context;
    const Element *element = &builder->open[--builder->depth];
    const char *text_key = element->rule->text_key;
    if (text_key && builder->text->len && !tiled_has(element->node, text_key))
        json_object_set_new(element->node, text_key, json_string(builder->text->str));
    g_string_truncate(builder->text, 0);
    if (builder->depth == 0) {
        builder->root = element->node;
        return;
    }
    give_to_parent(element[-1].node, element->rule, element->node);
    json_decref(element->node);
}

static void add_text(void *context, const xmlChar *text, int length) {
    const Builder *builder = context;
    g_string_append_len(builder->text, (const char *)text, length);
}

// With no entity declared and no handler for a DTD, no other file is opened and nothing expands.
static void refuse_entity(void *context, G_GNUC_UNUSED const xmlChar *name, G_GNUC_UNUSED int type,
                          G_GNUC_UNUSED const xmlChar *public_id,
                          G_GNUC_UNUSED const xmlChar *system_id, G_GNUC_UNUSED xmlChar *content) {
    refuse(context, "XML entities are not supported, and Tiled declares none");
}

// A macro, as libxml2 made this argument const in its version 2.12.
#if LIBXML_VERSION >= 21200
#define XML_ERROR const xmlError
#else
#define XML_ERROR xmlError
#endif

static void note_error(void *context, XML_ERROR *error) {
    if (error->level >= XML_ERR_ERROR)
        report(context, error->line, error->message);
}

json_t *tiled_read_xml(const char *path) {
    g_autoptr(GBytes) bytes = art_file_read(path);
    if (!bytes)
        return NULL;
    g_autoptr(GString) text = g_string_new("");
    Builder builder = {.path = path, .parser = xmlNewParserCtxt(), .text = text};
    *builder.parser->sax = (xmlSAXHandler){.initialized = XML_SAX2_MAGIC,
                                           .startElementNs = start_element,
                                           .endElementNs = end_element,
                                           .characters = add_text,
                                           .ignorableWhitespace = add_text,
                                           .entityDecl = refuse_entity};
    builder.parser->userData = &builder;
    xmlSetStructuredErrorFunc(&builder, note_error);
    xmlCtxtReadMemory(builder.parser, g_bytes_get_data(bytes, NULL), (int)g_bytes_get_size(bytes),
                      NULL, NULL, XML_PARSE_NONET | XML_PARSE_HUGE);
    xmlSetStructuredErrorFunc(NULL, NULL);
    xmlFreeParserCtxt(builder.parser);

    while (builder.depth)
        json_decref(builder.open[--builder.depth].node);
    if (!builder.root)
        report(&builder, 1, "this is not XML");
    if (!builder.failed)
        return builder.root;
    json_decref(builder.root);
    return NULL;
}
