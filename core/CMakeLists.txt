defilade_layer(terrain terrain PUBLIC Qt6::Core)
defilade_layer(sight sight PUBLIC defilade_terrain PRIVATE TBB::tbb hwy::hwy)
defilade_layer(document document PUBLIC defilade_sight PRIVATE glm::glm TBB::tbb)
defilade_layer(hex hex PUBLIC defilade_document PRIVATE TBB::tbb)
defilade_layer(tactics tactics PUBLIC defilade_hex PRIVATE TBB::tbb hwy::hwy)
defilade_layer(sample sample PUBLIC defilade_tactics PRIVATE glm::glm TBB::tbb)
defilade_layer(edit edit PUBLIC defilade_tactics PRIVATE glm::glm TBB::tbb)
defilade_layer(io io PUBLIC defilade_sample PRIVATE GDAL::GDAL PkgConfig::libzip TBB::tbb
    BZip2::BZip2 EXPAT::EXPAT ZLIB::ZLIB PNG::PNG)
target_include_directories(defilade_io SYSTEM PRIVATE ${OSMIUM_INCLUDE_DIR})

foreach(layer document hex tactics edit io)
    target_precompile_headers(defilade_${layer} PRIVATE <QCoreApplication> <QMap> <algorithm> <cmath> <map>)
endforeach()
