#pragma once

// The core's C interface, as a WebAssembly module. The build declares its imports and exports to TypeScript from the
// files of this folder. One instance holds one match. A function that returns `const int*` gives a list whose first
// value is its length; it lasts until the next call.

#include "core/match/Observer.h"
#include "core/match/World.h"

#define EXPORT extern "C" __attribute__((visibility("default")))
#ifdef __wasm__
#define IMPORT extern "C" __attribute__((import_module("rules")))
#else
#define IMPORT extern "C"
#endif

/// Puts what `packMap` makes of that map into the reserved bytes.
IMPORT void fetchMap(int index);
// As in `Observer`. The place of a warning is its owner and its path, a line each.
IMPORT void removing(int slot);
IMPORT void loadedMap();
IMPORT void changedHeight(int column, int row);
IMPORT void spawned(int slot);
IMPORT void signalled(const int* name, int seat, int x, int y, int z);
IMPORT void sounded(const int* asset);
IMPORT void happened(int what, int kind, int x, int y, int z);
/// The place is that of the entity's base.
IMPORT void changedHealth(int id, int by, int x, int y, int z);
IMPORT void burst(const int* effect, int x, int y, int z);
IMPORT void warned(int warning, const int* place);
IMPORT void saved();
IMPORT void endedMatch();
IMPORT void failed(int error, const int* names);

namespace tsumiki::core::wasm {

/// The match that is played, and the one that every export acts on: the same, unless an earlier moment is recalled.
extern std::unique_ptr<World> live;
extern World* world;
/// Tells the imports.
Observer& observer();

/// What `reserveBytes` has made room for.
extern Bytes bytes;
Name passedText();
/// Those that `stackText` has gathered since the last call.
std::vector<Name> takeTexts();

extern std::vector<int> values;
const int* list(std::initializer_list<int> items);
template<typename Items> const int* listOfAll(const Items& items)
{
    values.assign(1, static_cast<int>(items.size()));
    values.insert(values.end(), items.begin(), items.end());
    return values.data();
}
int addressOf(const void* data);

} // namespace tsumiki::core::wasm
