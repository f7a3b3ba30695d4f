#include "project/model/Sprite.h"

#include <QHash>

namespace tsumiki {

SheetGrid SheetGrid::ofCells(QSize sheet, QSize cell, int margin, int spacing)
{
    // The far margin may be missing too.
    const auto count
        = [&](int length, int side) { return std::max((length - margin + spacing) / (side + spacing), 0); };
    const auto within = [&](int length, int side) {
        return (length - 2 * margin + spacing) % (side + spacing) == 0 ? count(length - margin, side)
                                                                       : count(length, side);
    };
    return {cell, within(sheet.width(), cell.width()), within(sheet.height(), cell.height()), margin, spacing};
}

SheetGrid SheetGrid::ofCounts(QSize sheet, int columns, int rows, int margin, int spacing)
{
    const auto side = [&](int length, int count) {
        const int span = length - 2 * margin;
        const bool endsInSpacing = (span + spacing) % count != 0 && span % count == 0;
        return std::max(static_cast<double>(endsInSpacing ? span : span + spacing) / count - spacing, 0.0);
    };
    return {{side(sheet.width(), columns), side(sheet.height(), rows)}, columns, rows, margin, spacing};
}

QRect SheetGrid::rectOf(int column, int row) const
{
    const auto corner = [&](int across, int down) {
        return QPoint(margin + qRound(across * (cell.width() + spacing)),
                      margin + qRound(down * (cell.height() + spacing)));
    };
    return {corner(column, row), corner(column + 1, row + 1) - QPoint(spacing + 1, spacing + 1)};
}

int Clip::directionCount() const
{
    const auto has = [this](auto which) { return std::any_of(tracks.begin(), tracks.end(), which); };
    if (has([](const auto& track) { return track.first % 2 != 0; }))
        return 8;
    return has([](const auto& track) { return track.first != kDown; }) ? 4 : 1;
}

void Clip::setDirectionCount(int count)
{
    const Clip old = *this;
    tracks.clear();
    for (int index = 0; index < 8; index += 8 / count) {
        const auto direction = static_cast<Direction>(index);
        Track& track = tracks[direction];
        // A diagonal takes after the side that it leans to.
        for (const Direction like : {direction, index % 2 == 0 ? kDown : index < kUp ? kRight : kLeft, kDown}) {
            if (!old.tracks.contains(like))
                continue;
            track = old.tracks.at(like);
            if (track.mirrorOf && *track.mirrorOf % (8 / count) != 0)
                track = {old.stepsOf(like)};
            break;
        }
    }
}

std::vector<ClipStep> Clip::stepsOf(Direction direction) const
{
    auto track = tracks.find(direction);
    if (track != tracks.end() && track->second.mirrorOf)
        track = tracks.find(*track->second.mirrorOf);
    return track == tracks.end() ? std::vector<ClipStep>() : track->second.steps;
}

void Sprite::replaceFrames(std::vector<SpriteFrame> newFrames)
{
    QHash<int, int> successors;
    const auto successorOf = [&](int frame) {
        if (!successors.contains(frame)) {
            const auto isSame = [&](const SpriteFrame& each) { return each == frames[frame]; };
            const auto covers
                = [&](const SpriteFrame& each) { return each.area.contains(frames[frame].area.center()); };
            auto found = std::find_if(newFrames.begin(), newFrames.end(), isSame);
            if (found == newFrames.end())
                found = std::find_if(newFrames.begin(), newFrames.end(), covers);
            successors[frame] = found == newFrames.end() ? -1 : static_cast<int>(found - newFrames.begin());
        }
        return successors[frame];
    };
    for (Clip& clip : clips) {
        for (auto& [direction, track] : clip.tracks) {
            for (ClipStep& step : track.steps)
                step.frame = successorOf(step.frame);
            std::erase_if(track.steps, [](const ClipStep& step) { return step.frame < 0; });
        }
    }
    frames = std::move(newFrames);
}

Result<> checkFramesFit(const Sprite& sprite, QSize sheet)
{
    for (const SpriteFrame& frame : sprite.frames) {
        if (!QRect({}, sheet).contains(frame.area)) {
            return failure(Text::tr("frame %1 reaches outside the sheet, which is %2 × %3 pixels. Use the image that "
                                    "it was made for, or slice it again."),
                           frame.name.isEmpty() ? QString::number(&frame - sprite.frames.data()) : excerpt(frame.name),
                           sheet.width(), sheet.height());
        }
    }
    return {};
}

} // namespace tsumiki
