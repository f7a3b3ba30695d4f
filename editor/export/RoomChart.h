#pragma once

#include <QWidget>

namespace tsumiki {

struct Project;

/// One of a game's files, and the room that it takes.
struct FileRoom {
    enum class Sort { Music, Sounds, Images, Models, Fonts, Maps, Others };

    QString path;
    qint64 bytes = 0;
    Sort sort = Sort::Others;
};

/// The largest first. It writes every map, and so is slow.
std::vector<FileRoom> roomOfFiles(const Project& project);
/// A square of that sort's colour in the chart.
QIcon swatchOf(FileRoom::Sort sort);

/// A picture of what takes a game's room: a bar with a colour for each sort of file, in which a large file stands out
/// and has a tooltip, over a key with each sort's size. `files` has the largest first.
QWidget* roomChart(const std::vector<FileRoom>& files);

} // namespace tsumiki
