#include "editor/looks/ThemeSamples.h"

#include "themes/PaintedTheme.h"

#include <QPainter>
#include <qdrawutil.h>

namespace tsumiki {

QPixmap themeSample(GameTheme::Base base, const QString& name, qreal pixelRatio)
{
    Project project;
    project.settings.meta.theme.base = base;
    const auto [theme, pictures] = paintTheme(project);
    const player::NineSlice& frame = theme.skin.frame;

    // It is painted in the pixels of the frame's picture, and then made smaller.
    constexpr int scale = 3;
    QPixmap large(kThemeSampleSize * scale);
    large.fill(Qt::transparent);
    const int outset = frame.outset * PaintedTheme::kDensity;
    const QRect window = large.rect().adjusted(outset, outset, -outset, -outset);
    QLinearGradient fill(window.topLeft(), window.bottomLeft());
    fill.setStops({{0, QColor(theme.window)}, {1, QColor(theme.lowWindow)}});
    QPainter painter(&large);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(window, theme.radius * PaintedTheme::kDensity, theme.radius * PaintedTheme::kDensity);
    qDrawBorderPixmap(&painter, large.rect(), QMargins() + frame.cut,
                      QPixmap::fromImage(pictures.at(QString::fromStdString(frame.picture))));
    QFont font;
    font.setPixelSize(14 * scale);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(QColor(theme.accent));
    painter.drawText(window, Qt::AlignCenter, name);
    painter.end();

    QPixmap sample = large.scaled(kThemeSampleSize * pixelRatio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    sample.setDevicePixelRatio(pixelRatio);
    return sample;
}

player::Status sampleBelongings(const Settings& settings)
{
    player::Status status;
    for (const QString& id : settings.items.names())
        status.belongings.items.push_back({.id = id.toStdString(), .count = 1});
    return status;
}

player::Status sampleQuestion(const Meta& meta)
{
    player::Status status;
    status.eventOverlay.speech
        = {.text = Text::tr("The old mill has stopped, and nobody knows why. Will you have a look?").toStdString(),
           .name = Text::tr("Villager").toStdString(),
           .choices = {Text::tr("I will go").toStdString(), Text::tr("Not just now").toStdString()}};
    // As the rules give them: only those that the file has.
    const Json box = toJson(meta.box);
    status.eventOverlay.colours
        = {.box = box.value("color", ""), .text = box.value("text", ""), .frame = box.value("frame", "")};
    return status;
}

} // namespace tsumiki
