#pragma once

#include "importers/fit/Model.h"

#include <QImage>

/// A model's colours and textures.
namespace tsumiki::gltf {

double linearOf(double srgb);

/// Whether the materials' colours look like sRGB ones, which glTF's are not. Nothing where it would not show.
std::optional<bool> guessIsSrgb(Model& model);
/// From sRGB to linear, or back.
void convertColours(Model& model, bool toLinear);

/// For formats that cannot say so: what is transparent in a texture is cut out, and pixel art stays crisp.
void suitTextures(Model& model);
/// Takes the opacity of a material's texture from a picture of its own.
void maskTexture(Model& model, std::size_t material, const QImage& mask);

/// Whether it is laid out for a texture, and has neither one nor colours of its own.
bool wantsTexture(Model& model);
/// Puts a PNG or JPEG on every material.
void applyTexture(Model& model, const QByteArray& image);

} // namespace tsumiki::gltf
