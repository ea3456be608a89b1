#pragma once

#include <QSize>
#include <QString>

#include <memory>

class QIODevice;

namespace defilade {

/// A PNG written a row at a time from the top, so that it never has to fit in memory.
class PngWriter {
public:
    /// As they lie in memory. `Rgb32` is 0xffRRGGBB.
    enum class Pixels { Grey8, Grey16, Rgb32 };

    struct Notes {
        double dotsPerInch = 0; ///< 0 for none
        QString title;
        QString credits;
    };

    PngWriter(QIODevice& out, QSize size, Pixels pixels, const Notes& notes);
    ~PngWriter();
    Q_DISABLE_COPY_MOVE(PngWriter)

    /// The last row ends the file.
    void addRow(const void* pixels);

private:
    struct Library;

    std::unique_ptr<Library> m_library;
    int m_rowsLeft;
};

} // namespace defilade
