use photoslide_photo::Region;

pub fn overlap(a: Region, b: Region) -> Region {
    let (left, top) = (a.left.max(b.left), a.top.max(b.top));
    let (right, bottom) =
        ((a.left + a.width).min(b.left + b.width), (a.top + a.height).min(b.top + b.height));
    Region { left, top, width: (right - left).max(0.0), height: (bottom - top).max(0.0) }
}

pub fn area(region: Region) -> f64 {
    region.width * region.height
}

/// The smallest region that holds both.
pub fn union(a: Region, b: Region) -> Region {
    let (left, top) = (a.left.min(b.left), a.top.min(b.top));
    let (right, bottom) =
        ((a.left + a.width).max(b.left + b.width), (a.top + a.height).max(b.top + b.height));
    Region { left, top, width: right - left, height: bottom - top }
}

pub fn padded(Region { left, top, width, height }: Region, by: f64) -> Region {
    Region { left: left - by, top: top - by, width: width + 2.0 * by, height: height + 2.0 * by }
}
