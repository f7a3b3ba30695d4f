#pragma once

#include <QImage>

#include <vector>

namespace tsumiki {

/// A PNG file whose rows are compressed in bands, each by itself. Changing a few rows then costs only their bands, and
/// leaves the rest of the file byte for byte as it was. Any program reads it as an ordinary PNG.
class BandedPng {
public:
    BandedPng() = default;
    /// `image` is ARGB32.
    explicit BandedPng(const QImage& image);

    /// `image` is as it was, but for these rows, which are in order.
    void update(const QImage& image, const std::vector<int>& rows);
    QByteArray file() const;

private:
    struct Band {
        /// A whole IDAT chunk.
        QByteArray chunk;
        /// Of its bytes before they were compressed.
        quint32 checksum = 1;
        qint64 plainSize = 0;
    };

    Band bandOf(const QImage& image, int index) const;

    QSize m_size;
    int m_rowsInBand = 1;
    std::vector<Band> m_bands;
};

} // namespace tsumiki
