description: Every model of images or video alone
include: [classification, detection, segmentation, video]
