#include "media/OggPages.h"

#include <QtEndian>

#include <ogg/ogg.h>

#include <algorithm>
#include <set>
#include <span>

namespace tsumiki {
namespace {

constexpr qsizetype kPageHeaderBytes = 27;

bool beginsSound(const OggPage& page)
{
    return page.body.startsWith("\1vorbis") || page.body.startsWith("OpusHead") || page.body.startsWith("\177FLAC");
}

/// The second packet of a stream of Vorbis or Opus.
struct CommentPacket {
    /// `pages` begin with the stream's first.
    explicit CommentPacket(std::span<const OggPage> pages)
    {
        // A cover picture among the comments spreads them over many pages.
        QByteArray packet;
        for (const OggPage& page : pages.subspan(1)) {
            if (page.stream != pages.front().stream)
                continue;
            // A segment of less than 255 bytes ends a packet.
            const QByteArrayView segments = page.bytes.chopped(page.body.size()).sliced(kPageHeaderBytes);
            const auto* last = std::find_if(segments.begin(), segments.end(), [](char size) { return size != '\xff'; });
            const bool endsHere = last != segments.end();
            parts.emplace_back(page, 255 * (last - segments.begin()) + (endsHere ? static_cast<uchar>(*last) : 0));
            packet.append(page.body.first(parts.back().second));
            if (endsHere)
                break;
        }
        if (!packet.startsWith("\3vorbis") && !packet.startsWith("OpusTags"))
            return;
        signature = packet.left(packet.startsWith("OpusTags") ? 8 : 7);
        tags = VorbisComments(QByteArrayView(packet).sliced(signature.size()));
    }

    QByteArray bytes() const
    {
        const auto number = [](qsizetype value) {
            const quint32_le word(static_cast<quint32>(value));
            return QByteArray(reinterpret_cast<const char*>(&word), sizeof word);
        };
        QByteArray packet = signature + number(tags.encoder.size()) + tags.encoder + number(tags.comments.size());
        for (const QByteArray& comment : tags.comments)
            packet += number(comment.size()) + comment;
        return signature == "OpusTags" ? packet : packet + '\1';
    }

    /// The pages that it lies in, with how much it takes at the start of each one's body.
    std::vector<std::pair<OggPage, qsizetype>> parts;
    /// Empty for any other packet.
    QByteArray signature;
    VorbisComments tags;
};

} // namespace

VorbisComments::VorbisComments(QByteArrayView bytes)
{
    const auto take = [&](qsizetype size) {
        const QByteArrayView taken = bytes.first(std::min(size, bytes.size()));
        bytes = bytes.sliced(taken.size());
        return taken.toByteArray();
    };
    const auto takeNumber = [&] { return qFromLittleEndian<quint32>(take(4).leftJustified(4, '\0').constData()); };
    constexpr quint32 mostComments = 10'000;
    encoder = take(takeNumber());
    for (quint32 left = std::min(takeNumber(), mostComments); left > 0 && !bytes.isEmpty(); --left)
        comments << take(takeNumber());
}

std::vector<OggPage> soundPagesOf(const QByteArray& ogg)
{
    std::vector<OggPage> pages;
    std::set<quint32> sounds;
    for (QByteArrayView rest = ogg; rest.size() >= kPageHeaderBytes && rest.startsWith("OggS");) {
        const qsizetype bodyStart = kPageHeaderBytes + static_cast<uchar>(rest[kPageHeaderBytes - 1]);
        qsizetype size = bodyStart;
        for (qsizetype at = kPageHeaderBytes; at < std::min(bodyStart, rest.size()); ++at)
            size += static_cast<uchar>(rest[at]);
        if (size > rest.size())
            break;
        const OggPage page{rest.first(size), rest.first(size).sliced(bodyStart),
                           qFromLittleEndian<quint32>(rest.data() + 14), (rest[5] & 4) != 0,
                           qFromLittleEndian<qint64>(rest.data() + 6) > 0};
        if (beginsSound(page))
            sounds.insert(page.stream);
        if (sounds.contains(page.stream))
            pages.push_back(page);
        rest = rest.sliced(size);
    }
    return pages;
}

QByteArrayList oggCommentsOf(const QByteArray& ogg)
{
    const std::vector<OggPage> pages = soundPagesOf(ogg);
    return pages.empty() ? QByteArrayList() : CommentPacket(pages).tags.comments;
}

QByteArray withOggComments(const QByteArray& ogg, const std::function<bool(const QByteArray&)>& keeps)
{
    QByteArray sound;
    for (const OggPage& page : soundPagesOf(ogg))
        sound.append(page.bytes);
    QByteArray edited = sound;
    const std::vector<OggPage> pages = soundPagesOf(sound);
    for (std::size_t first = 0; first < pages.size(); ++first) {
        if (!beginsSound(pages[first]))
            continue;
        CommentPacket packet{std::span(pages).subspan(first)};
        if (packet.signature.isEmpty())
            continue;
        packet.tags.comments.removeIf(std::not_fn(keeps));
        // It keeps its length, so every page keeps its place and its number.
        QByteArray rest = packet.bytes();
        for (const auto& [page, size] : packet.parts) {
            auto* const header = reinterpret_cast<uchar*>(edited.data()) + (page.bytes.data() - sound.constData());
            const auto headerSize = static_cast<long>(page.bytes.size() - page.body.size());
            std::ranges::copy(rest.leftJustified(size, '\0', true), header + headerSize);
            rest = rest.mid(size);
            ogg_page whole{header, headerSize, header + headerSize, static_cast<long>(page.body.size())};
            ogg_page_checksum_set(&whole);
        }
    }
    return edited;
}

} // namespace tsumiki
