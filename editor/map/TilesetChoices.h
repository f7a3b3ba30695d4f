#pragma once

#include "editor/document/Document.h"
#include "editor/widgets/Fields.h"
#include "project/model/Sprite.h"

namespace tsumiki {

/// What a list of tilesets offers: each sprite, by its name, and then each image that nothing uses, as an object with
/// its `image`. One that was imported on another tab is not sliced yet.
std::vector<Choice> tilesetChoicesIn(const Project& project);

/// A sprite that is not in the project yet.
struct NewTileset {
    QString name;
    Sprite sprite;

    void addTo(Document& document) const;
};

/// Of the image of such a choice. None if the user cancels, or has been told why it cannot be sliced.
std::optional<NewTileset> sliceTileset(QWidget* parent, const Document& document, const Json& choice);

} // namespace tsumiki
