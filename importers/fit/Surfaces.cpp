#include "importers/fit/Surfaces.h"

#include "importers/fit/ImageFit.h"

#include <QSet>

#include <cmath>

namespace tsumiki::gltf {
namespace {

const Json::json_pointer kBaseColour("/pbrMetallicRoughness/baseColorFactor");
const Json::json_pointer kBaseTexture("/pbrMetallicRoughness/baseColorTexture/index");

using Colour = std::array<double, 4>;

Colour colourOf(const Json& material)
{
    return material.value(kBaseColour, Colour{1, 1, 1, 1});
}

Json& imageOf(Model& model, const Json& material)
{
    return model.items("images").at(model.items("textures").at(material.at(kBaseTexture)).at("source"));
}

QImage pixelsOfTexture(Model& model, const Json& material)
{
    return decodeSourceImage(model.imageBytes(imageOf(model, material)))
        .value_or(QImage())
        .convertedTo(QImage::Format_ARGB32);
}

struct PixelCounts {
    explicit PixelCounts(const QImage& picture)
    {
        constexpr int mostColours = 256;
        constexpr int longestSide = 256;
        QSet<QRgb> colours;
        for (const QRgb pixel :
             std::span(reinterpret_cast<const QRgb*>(picture.constBits()), picture.sizeInBytes() / 4)) {
            ++(qAlpha(pixel) < 16 ? clear : qAlpha(pixel) < 240 ? translucent : solid);
            if (colours.size() <= mostColours)
                colours << pixel;
        }
        isPixelArt = colours.size() <= mostColours && std::max(picture.width(), picture.height()) <= longestSide;
    }

    qint64 clear = 0;
    qint64 translucent = 0;
    qint64 solid = 0;
    bool isPixelArt = false;
};

} // namespace

double linearOf(double srgb)
{
    return srgb <= 0.04045 ? srgb / 12.92 : std::pow((srgb + 0.055) / 1.055, 2.4);
}

std::optional<bool> guessIsSrgb(Model& model)
{
    // A colour that was picked as bytes and written as it was is a whole number of 255ths. So are 0.2, 0.4 and so on.
    const auto isWhole = [](double number) { return std::abs(number - std::round(number)) < 0.005; };
    int bytes = 0;
    int others = 0;
    bool wouldShow = false;
    for (const Json& material : model.items("materials")) {
        const Colour colour = colourOf(material);
        for (const double part : std::span(colour).first(3)) {
            wouldShow |= part > 0 && part < 1;
            if (!isWhole(part * 5))
                ++(isWhole(part * 255) ? bytes : others);
        }
    }
    return wouldShow ? std::optional(bytes > others) : std::nullopt;
}

void convertColours(Model& model, bool toLinear)
{
    for (Json& material : model.items("materials")) {
        Colour colour = colourOf(material);
        for (double& part : std::span(colour).first(3))
            part = toLinear         ? linearOf(part)
                : part <= 0.0031308 ? part * 12.92
                                    : std::min(1.055 * std::pow(part, 1 / 2.4) - 0.055, 1.0);
        material[kBaseColour] = colour;
    }
}

void suitTextures(Model& model)
{
    constexpr int nearest = 9728;
    std::map<const Json*, PixelCounts> countsByImage;
    for (Json& material : model.items("materials")) {
        if (!material.contains(kBaseTexture))
            continue;
        const Json* image = &imageOf(model, material);
        if (!countsByImage.contains(image))
            countsByImage.emplace(image, pixelsOfTexture(model, material));
        const PixelCounts& counts = countsByImage.at(image);
        // A few translucent pixels are only the soft edge of a cut-out, and one with nothing else has no opacity at
        // all.
        const bool isVeil = counts.translucent > (counts.clear + counts.solid) / 3;
        if ((isVeil || (counts.clear > 0 && counts.solid > 0)) && material.value("alphaMode", "") != "BLEND")
            material.update({{"alphaMode", isVeil ? "BLEND" : "MASK"}, {"doubleSided", true}});
        if (counts.isPixelArt) {
            Json& texture = model.items("textures").at(material[kBaseTexture]);
            Json sampler
                = texture.contains("sampler") ? model.items("samplers").at(texture["sampler"]) : Json::object();
            sampler["magFilter"] = nearest;
            texture["sampler"] = model.items("samplers").size();
            model.items("samplers").push_back(sampler);
        }
    }
}

void maskTexture(Model& model, std::size_t material, const QImage& mask)
{
    const Json& surface = model.items("materials").at(material);
    if (!surface.contains(kBaseTexture))
        return;
    QImage picture = pixelsOfTexture(model, surface);
    const QImage scaled = mask.scaled(picture.size());
    const PixelCounts counts(scaled.convertedTo(QImage::Format_ARGB32));
    picture.setAlphaChannel(
        scaled.convertedTo(counts.clear + counts.translucent > 0 ? QImage::Format_Alpha8 : QImage::Format_Grayscale8));
    model.setImageBytes(imageOf(model, surface), encodeImage(picture, picture.size(), false));
}

bool wantsTexture(Model& model)
{
    const std::vector<Json*> primitives = model.primitives();
    const auto isLaidOut = [](const Json* primitive) { return primitive->at("attributes").contains("TEXCOORD_0"); };
    const auto isBlank = [](const Json& material) {
        const Colour colour = colourOf(material);
        const auto [least, most] = std::minmax({colour[0], colour[1], colour[2]});
        return most - least < 0.05 && least > 0.2;
    };
    return model.items("textures").empty() && !primitives.empty()
        && std::all_of(primitives.begin(), primitives.end(), isLaidOut)
        && std::all_of(model.items("materials").begin(), model.items("materials").end(), isBlank);
}

void applyTexture(Model& model, const QByteArray& image)
{
    model.setImageBytes(model.items("images").emplace_back(Json::object()), image);
    model.items("textures").push_back({{"source", model.items("images").size() - 1}});
    Json::array_t& materials = model.items("materials");
    for (Json* primitive : model.primitives())
        primitive->emplace("material", materials.size());
    materials.push_back({{"pbrMetallicRoughness", {{"metallicFactor", 0}}}});
    for (Json& material : materials) {
        material[kBaseColour] = Colour{1, 1, 1, colourOf(material)[3]};
        material[kBaseTexture] = model.items("textures").size() - 1;
    }
    suitTextures(model);
}

} // namespace tsumiki::gltf
